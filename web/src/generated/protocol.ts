// Written by scripts/types. Do not edit.
export { Limits } from "./constants/limits";
export { BrainTrainDaily } from "./constants/brain-train-daily";
export { BrainTrainStationForms } from "./constants/brain-train-station-forms";
export { BrainTrainLimits } from "./constants/brain-train-limits";
export { TotemsLimits } from "./constants/totems-limits";

export type Stage = "lobby" | "playing" | "over";

export type Paused = "host" | "restart" | "waiting" | "fault";

export type Character =
  "fox" | "bear" | "owl" | "cat" | "hare" | "frog" | "panda" | "pig" | "penguin" | "hedgehog" | "lion" | "mouse";

export type Notice =
  | "joined"
  | "left"
  | "removed"
  | "host"
  | "stand_in"
  | "took_back"
  | "reassigned"
  | "paused"
  | "resumed"
  | "locked"
  | "unlocked"
  | "ended"
  | "deleted";

export type Revocation = "moved" | "removed" | "reassigned" | "left" | "unknown";

export type Release = "replaced" | "revoked";

export type Reaction = "applause" | "laugh" | "wow" | "heart" | "think";

export type ServerMessage =
  | {
      type: "sync";
      table: TableView;
      setup: unknown;
      chat: ChatLine[];
      you: Holding[];
      refused: RefusedToken[];
      view: unknown;
      prompt: number;
      clock: ClockView | null;
      events: unknown[];
      seats: {
        [k: string]: unknown;
      };
    }
  | {
      type: "update";
      table?: TableView;
      setup?: unknown;
      chat?: ChatLine[];
      you?: Holding[];
      view?: unknown;
      prompt?: number;
      clock?: ClockView | null;
      events?: unknown[];
      seats?: {
        [k: string]: unknown;
      };
    }
  | {
      type: "reply";
      id: string;
      ok: boolean;
      error?: Refusal;
      log?: LogStep[];
      games?: PastGame[];
    }
  | {
      type: "released";
      member: number;
      why: Release;
      reason: Revocation | null;
    }
  | {
      type: "error";
      error: Refusal;
    }
  | {
      type: "pong";
    }
  | {
      type: "reacted";
      reaction: Reaction;
      member: number | null;
    };

export type Command =
  | {
      type: "act";
      seat: number;
      prompt: number;
      action: unknown;
    }
  | {
      type: "join";
      name: string;
      token: string;
      key?: string | null;
      sit_out?: boolean;
      character?: Character | null;
    }
  | {
      type: "chat";
      by: number;
      text: string;
    }
  | {
      type: "rename";
      by: number;
      name: string;
      member?: number | null;
    }
  | {
      type: "leave";
      by: number;
    }
  | {
      type: "sit";
      by: number;
      member: number;
      playing?: boolean;
    }
  | {
      type: "stand_in";
      by: number;
      member: number;
    }
  | {
      type: "take_back";
      by: number;
    }
  | {
      type: "claim_host";
      by: number;
      key: string;
    }
  | {
      type: "resume";
      by: number;
    }
  | {
      type: "add_bot";
      by: number;
      level: string;
    }
  | {
      type: "remove";
      by: number;
      member: number;
    }
  | {
      type: "arrange";
      by: number;
      order?: number[];
    }
  | {
      type: "choose_game";
      by: number;
      game: string;
    }
  | {
      type: "set_options";
      by: number;
      options: unknown;
    }
  | {
      type: "set_turn_clock";
      by: number;
      seconds: number;
    }
  | {
      type: "lock";
      by: number;
      locked?: boolean;
    }
  | {
      type: "hand_over";
      by: number;
      member: number;
    }
  | {
      type: "reassign";
      by: number;
      member: number;
      to: number;
    }
  | {
      type: "start";
      by: number;
    }
  | {
      type: "pause";
      by: number;
    }
  | {
      type: "end_game";
      by: number;
    }
  | {
      type: "delete_game";
      by: number;
      replay: string;
    }
  | {
      type: "use_content";
      by: number;
      code: string;
    }
  | {
      type: "drop_content";
      by: number;
      kind: string;
    }
  | {
      type: "take_over";
      by: number;
      token: string;
    }
  | {
      type: "readmit";
      by: number;
      member: number;
    }
  | {
      type: "delete_table";
      by: number;
    }
  | {
      type: "set_chat";
      by: number;
      off?: boolean;
    }
  | {
      type: "pick_character";
      by: number;
      character: Character;
    }
  | {
      type: "favour";
      by: number;
      choice: number;
    };

export type LogRequest = {
  type: "log";
};

export type OlderGamesRequest = {
  type: "older_games";
};

export type ReactRequest = {
  type: "react";
  reaction: Reaction;
};

export type Greeting =
  | {
      type: "hello";
      protocol: number;
      table: string;
      tokens?: string[];
      invitation?: string | null;
      key?: string | null;
      deflate?: boolean | null;
      reactions?: boolean | null;
    }
  | {
      type: "ping";
    };

export type ClientMessage = Greeting | (Numbered & (Command | LogRequest | OlderGamesRequest | ReactRequest));

export type Flaw =
  | "syntax"
  | "missing"
  | "wrong_value"
  | "unknown_key"
  | "newer_format"
  | "too_large"
  | "wrong_file_type"
  | "not_text"
  | "damaged";

export type BrainTrainSide = "normal" | "hard";

export type BrainTrainWhen = "start" | "association" | "failure" | "scoring";

export type BrainTrainCondition =
  | "always"
  | "on_attempt"
  | "each_open_vowel"
  | "each_open_consonant"
  | "each_hint_used"
  | "guessed_by"
  | "any_team_guessed_by"
  | "no_hints_used"
  | "no_hints_left"
  | "all_associations";

export type BrainTrainEffect =
  | "open_cell"
  | "keep_closed"
  | "limit_attempts"
  | "require"
  | "lose_gear"
  | "lose_hint_or_gear"
  | "gain_gear"
  | "gain_idea"
  | "gain_letter"
  | "gain_hint";

export type BrainTrainTrait =
  "none" | "consonant" | "vowel" | "noun" | "adjective" | "verb" | "living" | "at_least" | "at_most";

export type BrainTrainMode = "cooperative" | "competitive";

export type BrainTrainStrictness = "helpful" | "strict";

export type BrainTrainPhase =
  "choosing_driver" | "association" | "guessing" | "hint" | "marking" | "stealing" | "showing" | "scored" | "over";

export type BrainTrainOutcome = "open" | "guessed" | "stolen" | "missed" | "fouled" | "overturned" | "restarted";

export type BrainTrainOpenedBy = "association" | "rule" | "hint";

export type BrainTrainHow = "typed" | "spoken" | "passed" | "timed_out";

export type BrainTrainReason =
  | "none"
  | "form_of_secret"
  | "same_root"
  | "maybe_same_root"
  | "translation"
  | "maybe_translation"
  | "other_script"
  | "invented"
  | "unknown_word"
  | "slang"
  | "maybe_slang"
  | "not_noun"
  | "not_adjective"
  | "not_verb"
  | "not_living"
  | "unknown_class"
  | "bare_letter"
  | "one_letter"
  | "spelling_only";

export type BrainTrainAbout = "association" | "answer";

export type BrainTrainHint = "idea" | "letter";

export type BrainTrainChoiceKind = "gain" | "loss";

export type BrainTrainToken = "idea" | "letter" | "gear";

export type BrainTrainVoteKind = "foul" | "appeal";

export type BrainTrainAchievement =
  | "win"
  | "gears_3"
  | "gears_4"
  | "gears_5"
  | "hints_1"
  | "hints_2"
  | "hourglass"
  | "hard"
  | "hard_gears_3"
  | "hard_hints_1"
  | "hard_hourglass"
  | "hard_hourglass_start_4"
  | "hard_hourglass_start_3";

export type BrainTrainVerb =
  | "volunteer"
  | "name_driver"
  | "associate"
  | "call_hint"
  | "give_idea"
  | "give_letter"
  | "propose"
  | "back"
  | "ask_bots"
  | "answer"
  | "pass"
  | "final_answer"
  | "mark"
  | "choose"
  | "go_on"
  | "call_foul"
  | "appeal"
  | "vote"
  | "take_back_hint"
  | "consider_foul"
  | "give_up";

export type BrainTrainCellStatus =
  "available" | "already_open" | "kept_closed" | "needs_consonant" | "needs_vowel" | "begins_no_word";

export type BrainTrainCause = "attempts" | "station" | "foul" | "steal" | "route" | "new_player";

export type BrainTrainClockKind = "hourglass" | "association" | "hint" | "showing";

export type BrainTrainEvent =
  | {
      type: "card_dealt";
      seat: number;
      number: number;
      card: string;
    }
  | {
      type: "card_discarded";
      seat: number;
      cause: BrainTrainCause | null;
    }
  | {
      type: "deck_reshuffled";
    }
  | {
      type: "driver_chosen";
      seat: number;
    }
  | {
      type: "route_began";
      driver: number;
    }
  | {
      type: "phase_entered";
      phase: BrainTrainPhase;
      clock: BrainTrainClock | null;
    }
  | {
      type: "clock_stopped";
      left_ms: number;
    }
  | {
      type: "cell_opened";
      cell: number;
      letter: string;
      by: BrainTrainOpenedBy;
    }
  | {
      type: "association_given";
      word: string;
      cell: number | null;
      waived: boolean;
      classes: WordClasses;
    }
  | {
      type: "hint_called";
      seat: number;
      hint: BrainTrainHint;
    }
  | {
      type: "hint_spent";
      hint: BrainTrainHint;
    }
  | {
      type: "hint_lapsed";
      hint: BrainTrainHint;
    }
  | {
      type: "idea_given";
      word: string;
    }
  | {
      type: "proposed";
      seat: number;
      word: string;
    }
  | {
      type: "backed";
      seat: number;
      word: string;
    }
  | {
      type: "bots_asked";
      seat: number;
    }
  | {
      type: "bot_puzzled";
      seat: number;
      word: string;
    }
  | {
      type: "word_doubted";
      word: string;
      reason: BrainTrainReason;
      detail: string;
    }
  | {
      type: "bot_reasoned";
      seat: number;
      about: BrainTrainAbout;
      word: string;
      candidates: BrainTrainCandidate[];
    }
  | {
      type: "answered";
      seat: number | null;
      word: string | null;
      how: BrainTrainHow;
      right: boolean;
      steal: boolean;
    }
  | {
      type: "attempt_failed";
    }
  | {
      type: "gears_changed";
      change: number;
      cause: BrainTrainCause;
    }
  | {
      type: "hint_gained";
      team: number;
      hint: BrainTrainHint;
      cause: BrainTrainCause | null;
    }
  | {
      type: "hint_lost";
      team: number;
      hint: BrainTrainHint;
      cause: BrainTrainCause | null;
    }
  | {
      type: "choice_offered";
      kind: BrainTrainChoiceKind;
      team: number;
      cause: BrainTrainCause | null;
    }
  | {
      type: "choice_made";
    }
  | {
      type: "referee_fouled";
      word: string;
      reason: BrainTrainReason;
    }
  | {
      type: "vote_opened";
      kind: BrainTrainVoteKind;
      caller: number;
      accused: number;
      exposed: boolean;
      voters: number[];
    }
  | {
      type: "voted";
      seat: number;
      yes: boolean;
    }
  | {
      type: "vote_closed";
      carried: boolean;
    }
  | {
      type: "route_ended";
      outcome: BrainTrainOutcome;
      secret: string;
    }
  | {
      type: "went_on";
      seat: number;
    }
  | {
      type: "route_scored";
    }
  | {
      type: "train_moved";
      team: number;
      station: number;
      back: boolean;
    }
  | {
      type: "game_ended";
      winner: number | null;
    }
  | {
      type: "hint_taken_back";
      seat: number;
      hint: BrainTrainHint;
    }
  | {
      type: "foul_considered";
      seat: number;
    }
  | {
      type: "route_given_up";
      seat: number;
    };

export type BrainTrainHeard = "right" | "wrong" | "unheard";

export type BrainTrainAction =
  | {
      type: "volunteer";
    }
  | {
      type: "name_driver";
      seat: number;
    }
  | {
      type: "associate";
      cell?: number | null;
      word: string;
      anyway?: boolean;
    }
  | {
      type: "call_hint";
      hint: BrainTrainHint;
    }
  | {
      type: "give_idea";
      word: string;
      anyway?: boolean;
      flip?: boolean | null;
    }
  | {
      type: "give_letter";
      cell: number;
      flip?: boolean | null;
    }
  | {
      type: "propose";
      word: string;
    }
  | {
      type: "back";
      word: string;
    }
  | {
      type: "ask_bots";
    }
  | {
      type: "answer";
      word: string;
      anyway?: boolean;
    }
  | {
      type: "pass";
    }
  | {
      type: "final_answer";
    }
  | {
      type: "mark";
      result: BrainTrainHeard;
    }
  | {
      type: "choose";
      option: BrainTrainToken;
    }
  | {
      type: "go_on";
    }
  | {
      type: "call_foul";
      accused: number;
      exposed?: boolean;
    }
  | {
      type: "appeal";
    }
  | {
      type: "vote";
      yes?: boolean;
    }
  | {
      type: "take_back_hint";
    }
  | {
      type: "consider_foul";
    }
  | {
      type: "give_up";
    };

export type BrainTrainSoloRequest =
  | {
      type: "play_daily";
      language: string;
      date: string;
      moves?: (
        | {
            type: "answer";
            word: string;
            anyway?: boolean;
          }
        | {
            type: "pass";
          }
        | {
            type: "call_hint";
            hint: BrainTrainHint;
          }
        | {
            type: "go_on";
          }
      )[];
    }
  | {
      type: "play_puzzle";
      code: string;
      moves?: (
        | {
            type: "answer";
            word: string;
            anyway?: boolean;
          }
        | {
            type: "pass";
          }
        | {
            type: "call_hint";
            hint: BrainTrainHint;
          }
        | {
            type: "go_on";
          }
      )[];
    }
  | {
      type: "play_practice";
      language: string;
      moves?: (
        | {
            type: "answer";
            word: string;
            anyway?: boolean;
          }
        | {
            type: "pass";
          }
        | {
            type: "call_hint";
            hint: BrainTrainHint;
          }
        | {
            type: "go_on";
          }
      )[];
    }
  | {
      type: "drive_route";
      language: string;
      secret: string;
      clues?: BrainTrainScriptedClue[];
      for_bot?: boolean;
    }
  | {
      type: "offer_words";
      language: string;
      seed: number;
    };

export type BrainTrainStationFault =
  | "parts_disagree"
  | "no_gears"
  | "needs_attempt"
  | "needs_condition"
  | "needs_trait"
  | "cell_out_of_range"
  | "attempts_out_of_range"
  | "letters_out_of_range";

export type TotemsKind = "plain" | "start" | "chance" | "reward" | "enemy" | "trap" | "piece" | "centre";

export type TotemsEffect = "forward" | "back" | "miss_turn";

export type TotemsPhase = "turn" | "freeze" | "move" | "discard" | "over";

export type TotemsMomentKind =
  "roll" | "lucky_card" | "lucky_ride" | "rescue" | "first_rescue" | "freeze" | "turned_rival";

export type TotemsReward = "quarter" | "half" | "freeze";

export type TotemsVerb = "roll" | "turn_table" | "freeze" | "allow" | "move" | "discard";

export type TotemsTrailEnd = "start" | "centre" | "turntable" | "head_start";

export type TotemsEvent =
  | {
      type: "rolled_for_first";
      seat: number;
      dice: number[];
    }
  | {
      type: "turn_began";
      seat: number;
    }
  | {
      type: "turn_missed";
      seat: number;
    }
  | {
      type: "turn_card_played";
      seat: number;
      table: number;
      quarters: number;
      asked: number[];
      sharing: number | null;
    }
  | {
      type: "freeze_answered";
      seat: number;
      freeze: boolean;
    }
  | {
      type: "frozen";
      seat: number;
      table: number;
    }
  | {
      type: "table_turned";
      table: number;
      quarters: number;
      riders: TotemsRider[];
    }
  | {
      type: "rolled";
      seat: number;
      dice: number[];
    }
  | {
      type: "move_offered";
      steps: number;
      by_card: boolean;
    }
  | {
      type: "moved";
      seat: number;
      path: number[];
    }
  | {
      type: "moved_back";
      seat: number;
      path: number[];
    }
  | {
      type: "piece_collected";
      seat: number;
      piece: number;
    }
  | {
      type: "captive_freed";
      seat: number;
    }
  | {
      type: "delayed";
      seat: number;
    }
  | {
      type: "chance_reshuffled";
      side: number;
    }
  | {
      type: "chance_drawn";
      seat: number;
      card: number;
      stopped_by: TotemsTrailEnd | null;
    }
  | {
      type: "rewards_reshuffled";
    }
  | {
      type: "reward_dealt";
      seat: number;
      card: TotemsReward;
    }
  | {
      type: "reward_drawn";
      seat: number;
    }
  | {
      type: "discard_due";
    }
  | {
      type: "discarded";
      seat: number;
      card: TotemsReward;
    }
  | {
      type: "won";
      seat: number;
    };

export type TotemsFeat =
  "rescue" | "win" | "turn" | "freeze" | "three_turns" | "two_at_once" | "comeback" | "unshaken" | "sure_footed";

export type TotemsAction =
  | {
      type: "roll";
    }
  | {
      type: "turn_table";
      table: number;
      quarters: number;
    }
  | {
      type: "freeze";
    }
  | {
      type: "allow";
    }
  | {
      type: "move";
      to: number;
    }
  | {
      type: "discard";
      card: TotemsReward;
    };

export interface Refusal {
  code: string;
  values: {
    [k: string]: number | string;
  };
}

export interface ContentView {
  kind: string;
  code: string;
  label: unknown;
}

export interface RemovedMember {
  member: number;
  name: string;
}

export interface PastPlayer {
  member: number;
  name: string;
  bot: string | null;
}

export interface PastGame {
  replay: string;
  game: string;
  ended_at: number;
  with_bots: boolean;
  winners: number[];
  players: PastPlayer[];
  summary: unknown;
}

export interface MemberView {
  id: number;
  name: string;
  bot: string | null;
  stand_in: string | null;
  connected: boolean;
  playing: boolean;
  seat: number | null;
  character: Character | null;
  favourite: number | null;
}

export interface TableView {
  code: string;
  game: string;
  stage: Stage;
  host: number | null;
  locked: boolean;
  turn_seconds: number;
  paused: Paused | null;
  options: unknown;
  preview: unknown;
  cannot_start: Refusal | null;
  content: ContentView[];
  removed: RemovedMember[];
  history: PastGame[];
  members: MemberView[];
  invitation: string | null;
  keepers: number[];
  older_games: number;
  chat_off: boolean;
}

export interface ChatLine {
  at: number;
  member: number;
  name: string;
  text: string;
  notice: Notice | null;
}

export interface Holding {
  member: number;
  token: number;
}

export interface RefusedToken {
  token: number;
  why: Revocation;
}

export interface ClockView {
  kind: string;
  left_ms: number;
  total_ms: number;
  running: boolean;
}

export interface Holder {
  name: string;
  bot: string | null;
  stand_in: boolean;
}

export interface LogStep {
  at: number;
  events: unknown[];
  view: unknown;
  players: Holder[];
}

export interface Numbered {
  id: string;
}

export interface Failure {
  error: Refusal;
}

export interface GameInfo {
  id: string;
  min_seats: number;
  max_seats: number;
  bots: string[];
  options: unknown;
}

export interface ServerInfo {
  protocol: number;
  version: string;
  url: string;
  games: GameInfo[];
}

export interface MadeTable {
  code: string;
  invitation: string;
}

export interface QueuePlace {
  ahead: number | null;
}

export interface Coded {
  code: string;
}

export interface History {
  members: number[];
  history: PastGame[];
}

export interface ReplayIds {
  replays: string[];
}

export interface OwnedTable {
  code: string;
  game: string;
  updated_at: number;
  names: string[];
  invitation: string | null;
}

export interface OwnedTables {
  tables: OwnedTable[];
}

export interface Checked {
  game: string;
  kind: string;
  label: unknown;
  faults: Refusal[];
  details: unknown;
}

export interface Simulated {
  figures: unknown;
  picture: string;
}

export interface SharedCreation {
  code: string;
  game: string;
  kind: string;
  label: unknown;
  file: string;
}

export interface KitPart {
  name: string;
  pages: number;
}

export interface KitContents {
  parts: KitPart[];
  left_out: string;
}

export interface KitFont {
  family: string;
  weight: number;
  base64: string;
}

export interface KitPages {
  pages: string[];
  fonts: KitFont[];
}

export interface NewTable {
  game: string;
  content?: string[];
}

export interface HistoryRequest {
  table: string;
  tokens?: string[];
}

export interface MachineAddress {
  address: string;
  adapter: string;
  artificial: boolean;
}

export interface HostStatus {
  url: string;
  configured: boolean;
  visitors: number;
  addresses: MachineAddress[];
}

export interface Locker {
  version: string;
  text: string | null;
}

export interface AddressPick {
  address: string;
}

export interface Player {
  name: string;
  bot: string | null;
}

export interface Frame {
  at: number;
  events: unknown[];
  players: Holder[];
  view: unknown;
  seats: {
    [k: string]: unknown;
  };
}

export interface Replay {
  game: string;
  players: Player[];
  setup: unknown;
  frames: Frame[];
}

export interface RunFigures {
  games: number;
  seed: number;
  seconds: number;
}

export interface Share {
  count: number;
  percent: number;
  low: number;
  high: number;
}

export interface Translations {
  [k: string]: string;
}

export interface WordClasses {
  noun: boolean;
  adjective: boolean;
  verb: boolean;
  living: boolean;
}

export interface BrainTrainStation {
  when: BrainTrainWhen;
  condition: BrainTrainCondition;
  effect: BrainTrainEffect;
  attempt: number;
  trait: BrainTrainTrait;
  number: number;
}

export interface BrainTrainPathCard {
  name: Translations;
  printed: boolean;
  side: BrainTrainSide;
  stations: BrainTrainStation[];
}

export interface BrainTrainTopicInfo {
  id: string;
  name: string;
  words: number;
}

export interface BrainTrainLanguageInfo {
  code: string;
  name: string;
  letters: string;
  folds: {
    [k: string]: string;
  };
  lexicon: boolean;
  deck: boolean;
  topics: BrainTrainTopicInfo[];
}

export interface BrainTrainCardLengths {
  shortest: number;
  longest: number;
}

export interface BrainTrainPreview {
  path: BrainTrainPathCard;
  languages: BrainTrainLanguageInfo[];
  house_rule: BrainTrainCardLengths | null;
}

export interface BrainTrainOptions {
  language: string;
  mode: BrainTrainMode;
  side: BrainTrainSide;
  children: boolean;
  gears: number;
  hints: number;
  hourglass: boolean;
  hourglass_seconds: number;
  association_seconds: number;
  hint_seconds: number;
  referee: BrainTrainStrictness;
  spoken: boolean;
  topic: string | null;
  bots_know_deck: boolean;
}

export interface BrainTrainSetup {
  options: BrainTrainOptions;
  path: BrainTrainPathCard;
  language: BrainTrainLanguageInfo;
  house_rule: BrainTrainCardLengths | null;
}

export interface BrainTrainTeamView {
  seats: number[];
  station: number;
  ideas: number;
  letters: number;
}

export interface BrainTrainOpenCell {
  letter: string;
  by: BrainTrainOpenedBy;
}

export interface BrainTrainAssociation {
  attempt: number;
  cell: number | null;
  word: string;
  waived: boolean;
}

export interface BrainTrainAttempt {
  attempt: number;
  seat: number | null;
  word: string | null;
  how: BrainTrainHow;
  right: boolean;
  steal: boolean;
}

export interface BrainTrainProposal {
  word: string;
  seat: number;
  backers: number[];
}

export interface BrainTrainFoul {
  word: string;
  reason: BrainTrainReason;
}

export interface BrainTrainCandidate {
  word: string;
  percent: number;
}

export interface BrainTrainThought {
  seat: number;
  about: BrainTrainAbout;
  word: string;
  candidates: BrainTrainCandidate[];
}

export interface BrainTrainOwed {
  attempts: number;
  station: number;
}

export interface BrainTrainDoubt {
  word: string;
  reason: BrainTrainReason;
  detail: string;
}

export interface BrainTrainRouteView {
  number: number;
  driver: number;
  team: number;
  station: number;
  attempt: number;
  attempts: number;
  outcome: BrainTrainOutcome;
  ready: number[];
  cells: (BrainTrainOpenCell | null)[];
  associations: BrainTrainAssociation[];
  idea: string | null;
  answers: BrainTrainAttempt[];
  proposals: BrainTrainProposal[];
  secret: string | null;
  foul: BrainTrainFoul | null;
  thoughts: BrainTrainThought[];
  owed: BrainTrainOwed;
  doomed: boolean;
  given_up: boolean;
  finder: number | null;
  finders: number[];
  doubts: BrainTrainDoubt[];
  unknown_to_bots: string[];
}

export interface BrainTrainChoiceView {
  kind: BrainTrainChoiceKind;
  team: number;
  seat: number | null;
  options: BrainTrainToken[];
}

export interface BrainTrainPoll {
  kind: BrainTrainVoteKind;
  caller: number;
  accused: number;
  exposed: boolean;
  voters: number[];
  yes: number[];
  no: number[];
}

export interface BrainTrainResult {
  winner: number | null;
  achievements: BrainTrainAchievement[];
}

export interface BrainTrainView {
  phase: BrainTrainPhase;
  gears: number;
  teams: BrainTrainTeamView[];
  route: BrainTrainRouteView | null;
  answering: number;
  decider: number | null;
  hint: BrainTrainHint | null;
  choice: BrainTrainChoiceView | null;
  vote: BrainTrainPoll | null;
  hidden: boolean;
  history: BrainTrainRouteView[];
  result: BrainTrainResult | null;
  yet_to_drive: number[];
}

export interface BrainTrainOpening {
  letter: string;
  status: BrainTrainCellStatus;
  gears: number;
  crashes: boolean;
}

export interface BrainTrainGlassView {
  left_ms: number;
  run_ms: number;
  flip: boolean;
}

export interface BrainTrainSeatView {
  card: string | null;
  can: BrainTrainVerb[];
  cells: BrainTrainOpening[];
  initials: string[];
  waived: boolean;
  hints: BrainTrainHint[];
  glass: BrainTrainGlassView | null;
  sendable: string[];
  accusable: number[];
}

export interface BrainTrainClock {
  kind: BrainTrainClockKind;
  left: number;
  total: number;
}

export interface BrainTrainTeamSummary {
  seats: number[];
  routes: number;
  guessed: number;
}

export interface BrainTrainSummary {
  mode: BrainTrainMode;
  language: string;
  side: BrainTrainSide;
  routes: number;
  guessed: number;
  achievements: BrainTrainAchievement[];
  teams?: BrainTrainTeamSummary[];
}

export interface BrainTrainRouteMark {
  points: number;
  misses: number;
  hints: number;
}

export interface BrainTrainSoloView {
  setup: BrainTrainSetup;
  view: BrainTrainView;
  seat: BrainTrainSeatView;
  marks: BrainTrainRouteMark[];
  code: string | null;
}

export interface BrainTrainWordsToPick {
  words: string[];
}

export interface BrainTrainScriptedClue {
  cell: number;
  word: string;
  anyway?: boolean;
}

export interface BrainTrainDeckLabel {
  name: string;
  language: string;
  words: number;
  house_rule: BrainTrainCardLengths | null;
}

export interface BrainTrainRemark {
  line: number;
  text: string;
  why: Refusal;
  sheet: string | null;
}

export interface BrainTrainColumnSource {
  number: number;
  heading: string;
  samples: string[];
  used: boolean;
}

export interface BrainTrainSheetSource {
  name: string | null;
  hidden: boolean;
  too_large: boolean;
  used: boolean;
  columns: BrainTrainColumnSource[];
}

export interface BrainTrainDeckDetails {
  words: string[];
  file: string;
  dropped: BrainTrainRemark[];
  dropped_count: number;
  warnings: BrainTrainRemark[];
  warning_count: number;
  languages: BrainTrainLanguageInfo[];
  letters: BrainTrainCardLengths;
  sheets: BrainTrainSheetSource[];
}

export interface BrainTrainPathLabel {
  name: Translations;
  mode: BrainTrainMode;
  stations: number;
}

export interface BrainTrainRouteCounts {
  median: number;
  p99: number;
}

export interface BrainTrainStationFigures {
  routes: number;
  guessed: Share;
  first_attempt: Share;
  gears_lost: number;
}

export interface BrainTrainFigures {
  wins: number[];
  first_team_wins: Share;
  routes: BrainTrainRouteCounts;
  capped: number;
  stations: BrainTrainStationFigures[];
}

export interface TotemsBoardInfo {
  id: string;
  name: Translations;
  own_design: boolean;
}

export interface TotemsThemeInfo {
  id: string;
  name: Translations;
}

export interface TotemsPreview {
  boards: TotemsBoardInfo[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [Translations, Translations];
  themes: TotemsThemeInfo[];
}

export interface TotemsOptions {
  board: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  sides: [number, number, number, number];
  one_die_first: boolean;
  one_die_home: boolean;
  head_start: number[];
  theme: string | null;
}

export interface TotemsSquare {
  id: string;
  kind: TotemsKind;
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  next: number[];
  piece: number;
  shortcut: number;
}

export interface TotemsTurntable {
  /**
   * @minItems 2
   * @maxItems 2
   */
  at: [number, number];
  radius: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  lanes: [number[], number[], number[], number[]];
}

export interface TotemsBoardArt {
  start: string;
  chance: string;
  reward: string;
  enemy: string;
  trap: string;
  piece: string;
  centre: string;
  corner: string;
  turntable: string;
}

export interface TotemsSideTheme {
  name: Translations;
  building: Translations;
  captive: Translations;
  /**
   * @minItems 2
   * @maxItems 2
   */
  pawn_art: [string, string];
  /**
   * @minItems 4
   * @maxItems 4
   */
  piece_art: [string, string, string, string];
  captive_art: string;
}

export interface TotemsTheme {
  ground: string;
  road: string;
  ink: string;
  art: TotemsBoardArt;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [TotemsSideTheme, TotemsSideTheme];
}

export interface TotemsChanceCard {
  effect: TotemsEffect;
  spaces: number;
  art: string;
  text: Translations;
}

export interface TotemsGuide {
  to_go: (number | null)[];
  onward: (number | null)[];
}

export interface TotemsSetup {
  options: TotemsOptions;
  sides: number[];
  name: Translations;
  svg: string;
  width: number;
  height: number;
  /**
   * @minItems 4
   * @maxItems 4
   */
  corners: [[number, number], [number, number], [number, number], [number, number]];
  spaces: TotemsSquare[];
  turntables: TotemsTurntable[];
  theme: TotemsTheme;
  /**
   * @minItems 2
   * @maxItems 2
   */
  chance: [TotemsChanceCard[], TotemsChanceCard[]];
  guides: TotemsGuide[];
}

export interface TotemsPawnView {
  space: number;
  pieces: number;
  captive: boolean;
  misses_turn: boolean;
  cards: number;
}

export interface TotemsRisk {
  rivals: number[];
  setback: number;
}

export interface TotemsMoveView {
  path: number[];
  ends_on: TotemsKind;
  piece: number;
  shortcut: number;
  nearer: number;
  risk: TotemsRisk | null;
}

export interface TotemsDrawnCard {
  side: number;
  card: number;
}

export interface TotemsRider {
  seat: number;
  from: number;
  to: number;
}

export interface TotemsTurningView {
  table: number;
  quarters: number;
  asked: number[];
  riders: TotemsRider[];
}

export interface TotemsRewards {
  quarter: number;
  half: number;
  freeze: number;
}

export interface TotemsMoment {
  kind: TotemsMomentKind;
  round: number;
  steps: number;
  rival: number | null;
}

export interface TotemsView {
  phase: TotemsPhase;
  mover: number;
  round: number;
  pawns: TotemsPawnView[];
  dice: number[];
  dice_due: number;
  moves: TotemsMoveView[];
  chance_card: TotemsDrawnCard | null;
  turning: TotemsTurningView | null;
  reward_discards: TotemsRewards;
  winner: number | null;
  race: number[][] | null;
  moments: (TotemsMoment | null)[] | null;
}

export interface TotemsTurnView {
  table: number;
  quarters: number;
  riders: TotemsRider[];
}

export interface TotemsSeatView {
  hand: TotemsReward[];
  can: TotemsVerb[];
  turns: TotemsTurnView[];
  discards: TotemsReward[];
}

export interface TotemsSummary {
  board: Translations;
  rounds: number;
  feats?: TotemsFeat[][];
}

export interface TotemsBoardLabel {
  name: Translations;
  spaces: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  sides: [Translations, Translations];
}

export interface TotemsBoardDetails {
  svg: string;
}

export interface TotemsWinShares {
  bots: Share[];
  sides: Share[];
  turn_order: Share[];
}

export interface TotemsRoundCounts {
  median: number;
  p99: number;
  histogram: number[];
}

export interface TotemsBranch {
  to: string;
  shortcut: number;
  taken: Share;
}

export interface TotemsFork {
  space: string;
  branches: TotemsBranch[];
}

export interface TotemsTurntableCosts {
  turn_cost: number;
  die_cost: number;
}

export interface TotemsRewardPlays {
  quarter: number;
  half: number;
  freeze: number;
}

export interface TotemsFigures {
  wins: number[];
  wins_by_side: {
    [k: string]: number;
  };
  shares: TotemsWinShares;
  rounds: TotemsRoundCounts;
  capped: number;
  table_turns: number;
  freezes: number;
  lead_changes: number;
  forks: TotemsFork[];
  turntables: TotemsTurntableCosts[];
  reward_cards: TotemsRewardPlays;
  /**
   * @minItems 2
   * @maxItems 2
   */
  chance_cards: [number[], number[]];
  landings: number[];
  checksum: string;
}
