import type { ComponentType } from "preact";
import { Fence } from "../ui/fence";
import type { GameModule } from "./module";

function fencedView<Props extends object>(View: ComponentType<Props>, subject: (props: Props) => unknown) {
  return (props: Props) => (
    <Fence subject={subject(props)}>
      <View {...props} />
    </Fence>
  );
}

function orNull<Given extends unknown[], Result>(call: (...given: Given) => Result) {
  return (...given: Given): Result | null => {
    try {
      return call(...given);
    } catch (error) {
      console.error(error);
      return null;
    }
  };
}

function fence(game: GameModule): GameModule {
  return {
    ...game,
    Options: fencedView(game.Options, ({ options }) => options),
    Play: fencedView(game.Play, ({ view }) => view),
    Tv: fencedView(game.Tv, ({ view }) => view),
    Summary: fencedView(game.Summary, ({ view }) => view),
    TvSummary: game.TvSummary && fencedView(game.TvSummary, ({ view }) => view),
    ReplayFrame: fencedView(game.ReplayFrame, ({ view }) => view),
    Manual: fencedView(game.Manual, ({ inPlay }) => inPlay?.scene?.view),
    CheatSheet: fencedView(game.CheatSheet, ({ inPlay }) => inPlay?.scene?.view),
    announce: orNull(game.announce),
    sound: orNull(game.sound),
    withoutBots: game.withoutBots && orNull(game.withoutBots),
    asks: game.asks && orNull(game.asks),
  };
}

const fencedGames = new WeakMap<GameModule, GameModule>();

/** The same game, where a view or a sentence that throws costs only itself: the top bar, the menu and the chat stay. */
export function fenced(game: GameModule): GameModule {
  if (!fencedGames.has(game)) fencedGames.set(game, fence(game));
  return fencedGames.get(game)!;
}
