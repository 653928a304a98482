// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    totems: {
      name: string;
      tagline: string;
      credit: string;
      refusals: {
        unbalanced_sides: string;
        not_your_turn: string;
        no_such_card: string;
        card_already_played: string;
        no_such_turntable: string;
        no_rival_on_table: string;
        not_asked: string;
        unreachable: string;
        hand_still_illegal: string;
      };
      theme: {
        label: string;
        boardsOwn: string;
        note: string;
        animals: string;
      };
      emblems: {
        sun: string;
        moon: string;
        star: string;
        rainbow: string;
        fish: string;
        bee: string;
        acorn: string;
        mushroom: string;
      };
      options: {
        board: string;
        ownDesign: string;
        sideOf: (values: { name: string | number }) => string;
        oneDieFirst: string;
        oneDieFirstNote: string;
        oneDieHome: string;
        oneDieHomeNote: string;
        headStart: {
          title: string;
          given: (values: { names: string | number }) => string;
          note: string;
          of: (values: { name: string | number }) => string;
          pieces: (values: { count: number }) => string;
        };
      };
      board: (values: { name: string | number }) => string;
      zoomIn: string;
      zoomOut: string;
      wholeBoard: string;
      followPlay: string;
      cheatSheet: string;
      players: string;
      offline: string;
      pieces: (values: { count: number }) => string;
      cardsHeld: (values: { count: number }) => string;
      bringingHome: (values: { captive: string | number }) => string;
      willMissTurn: string;
      whoStarts: string;
      yourTurn: string;
      turnOf: (values: { name: string | number }) => string;
      round: (values: { round: string | number }) => string;
      phases: {
        freeze: string;
        over: string;
      };
      ownSteps: {
        move: string;
        discard: string;
      };
      othersSteps: {
        move: string;
        discard: string;
      };
      standingIn: string;
      dice: (values: { dice: string | number }) => string;
      roll: (values: { dice: number }) => string;
      whereTo: string;
      walk: (values: { count: number }) => string;
      byRoad: {
        left: string;
        right: string;
        upper: string;
        lower: string;
        middle: string;
      };
      byLongWay: string;
      byShortcut: string;
      overTable: (values: { table: string | number }) => string;
      roundTable: (values: { table: string | number }) => string;
      withPiece: (values: { piece: string | number }) => string;
      awaits: {
        plain: string;
        start: string;
        chance: string;
        reward: string;
        enemy: string;
        trap: string;
        piece: string;
        centre: string;
      };
      spaces: {
        plain: string;
        start: string;
        chance: string;
        reward: string;
        enemy: string;
        trap: string;
        piece: string;
        centre: string;
      };
      effects: {
        forward: (values: { count: number }) => string;
        back: (values: { count: number }) => string;
        miss_turn: string;
      };
      onlyBack: (values: { count: number }) => string;
      trailEnds: {
        start: string;
        centre: string;
        turntable: string;
        head_start: string;
      };
      cards: {
        quarter: string;
        half: string;
        freeze: string;
      };
      yourCards: string;
      noCards: string;
      youHold: string;
      lookAtCards: string;
      discardPile: string;
      discardOne: string;
      discard: (values: { card: string | number }) => string;
      turnATable: string;
      whichTable: string;
      whichWay: string;
      table: (values: { table: string | number }) => string;
      ways: [string, string, string];
      turnTable: (values: { table: string | number }) => string;
      keepCard: string;
      wouldTurn: (values: { name: string | number; table: string | number }) => string;
      tableHasTurned: (values: { table: string | number }) => string;
      facing: {
        ahead: string;
        detour: string;
        back: string;
      };
      wayChange: {
        same: string;
        longer: (values: { count: number }) => string;
        shorter: (values: { count: number }) => string;
      };
      mayFreeze: string;
      cannotFreeze: string;
      freeze: string;
      allow: string;
      tips: {
        roll: string;
        fork: string;
        turn: string;
        centre: (values: { captive: string | number }) => string;
        home: string;
      };
      told: {
        ways: [string, string, string];
        rolled_for_first: (values: { name: string | number; dice: string | number }) => string;
        rolled: (values: { name: string | number; dice: string | number }) => string;
        turn_began: (values: { name: string | number }) => string;
        turn_missed: (values: { name: string | number }) => string;
        delayed: {
          enemy: (values: { name: string | number }) => string;
          trap: (values: { name: string | number }) => string;
          card: (values: { name: string | number }) => string;
        };
        moved: (values: { name: string | number; count: number; space: string | number }) => string;
        idle_space: string;
        sent_forward: (values: { name: string | number; count: number }) => string;
        moved_back: (values: { name: string | number; count: number }) => string;
        piece_collected: (values: {
          name: string | number;
          piece: string | number;
          building: string | number;
        }) => string;
        captive_freed: (values: { name: string | number; captive: string | number }) => string;
        won: (values: { name: string | number }) => string;
        chance_drawn: (values: { story: string | number; name: string | number; effect: string | number }) => string;
        reward_drawn: (values: { name: string | number }) => string;
        first_reward: (values: { name: string | number }) => string;
        reward_dealt: (values: { name: string | number; card: string | number }) => string;
        discarded: (values: { name: string | number; card: string | number }) => string;
        discard_due: (values: { name: string | number }) => string;
        turn_card_played: (values: { name: string | number; table: string | number; way: string | number }) => string;
        frozen: (values: { name: string | number; table: string | number }) => string;
        freeze_answered: (values: { name: string | number; freeze: string | number | boolean }) => string;
        chance_reshuffled: string;
        rewards_reshuffled: string;
      };
      summary: {
        safeHome: (values: { captive: string | number; round: string | number }) => string;
        race: string;
        raceInFigures: string;
        roundAxis: string;
        rounds: (values: { count: number }) => string;
        shortestGame: string;
        bestMoments: string;
        moments: {
          roll: (values: { count: string | number }) => string;
          lucky_card: (values: { count: number }) => string;
          lucky_ride: (values: { count: number }) => string;
          rescue: (values: { captive: string | number }) => string;
          first_rescue: (values: { captive: string | number }) => string;
          freeze: (values: { rival: string | number; count: number }) => string;
          turned_rival: (values: { rival: string | number; count: number }) => string;
        };
      };
      cheats: {
        now: string;
        turnTitle: string;
        turn: {
          card: string;
          freeze: string;
          roll: string;
          move: string;
          space: string;
        };
        journeyTitle: string;
        journey: {
          pieces: string;
          centre: string;
          home: string;
        };
        spacesTitle: string;
        spaces: {
          chance: string;
          reward: string;
          enemy: string;
          trap: string;
          piece: string;
        };
      };
      manual: {
        story: {
          title: string;
          paragraphs: {
            aim: string;
            players: string;
          };
        };
        ready: {
          title: string;
          paragraphs: {
            start: string;
          };
        };
        moving: {
          title: string;
          paragraphs: {
            walking: string;
            shortcuts: string;
          };
        };
        enemies: {
          title: string;
          paragraphs: {
            delay: string;
          };
        };
        chance: {
          title: string;
          paragraphs: {
            drawing: string;
            goingBack: string;
          };
        };
        rewards: {
          title: string;
          paragraphs: {
            drawing: string;
          };
        };
        turntables: {
          title: string;
          paragraphs: {
            crossing: string;
            turning: string;
          };
        };
        freezing: {
          title: string;
          paragraphs: {
            stopping: string;
            asking: string;
          };
        };
        winning: {
          title: string;
          paragraphs: {
            building: string;
            home: string;
          };
        };
        options: {
          title: string;
          paragraphs: {
            oneDie: string;
            ownDesign: string;
          };
        };
      };
      atThisTable: {
        othersTurn: (values: { name: string | number }) => string;
        anyTurn: string;
        oneDie: {
          card: string;
          first: string;
          home: string;
        };
        rollTwo: (values: { occasions: string | number }) => string;
        rollOne: (values: { occasions: string | number }) => string;
        pieces: (values: { building: string | number }) => string;
        anyPieces: string;
        centre: (values: { captive: string | number }) => string;
        aim: string;
        side: (values: { side: string | number; building: string | number; captive: string | number }) => string;
        moving: string;
        building: string;
        oneDieFirst: string;
        twoDiceFirst: string;
        oneDieHome: string;
        twoDiceHome: string;
      };
      kitParts: {
        manual: string;
        cheat_sheets: string;
        board: string;
        turntables: string;
        pieces: string;
        cards: string;
      };
      boardCraft: {
        name: string;
        create: string;
        about: string;
        refusals: {
          missing_side_file: (values: { name: string | number }) => string;
          no_start: string;
          no_centre: string;
          second_start: (values: { space: string | number }) => string;
          second_centre: (values: { space: string | number }) => string;
          missing_piece: (values: { piece: string | number }) => string;
          repeated_id: (values: { space: string | number }) => string;
          unknown_link: (values: { space: string | number; to: string | number }) => string;
          dead_end: (values: { space: string | number }) => string;
          too_many_exits: (values: { space: string | number; limit: string | number }) => string;
          too_many_routes: (values: { space: string | number }) => string;
          unreachable_space: (values: { space: string | number }) => string;
          cannot_finish: (values: { space: string | number }) => string;
          piece_out_of_order: (values: { space: string | number; piece: string | number }) => string;
          home_without_centre: (values: { space: string | number }) => string;
          bad_turntable: (values: { turntable: string | number }) => string;
          off_the_board: (values: { space: string | number }) => string;
        };
      };
      spareFreeze: string;
      spareCard: string;
      strip: {
        title: string;
        toGo: (values: { name: string | number; count: number }) => string;
      };
      stakes: {
        onTable: string;
        nearer: (values: { count: number }) => string;
        further: (values: { count: number }) => string;
        risk: (values: { names: string | number; count: number }) => string;
        noRisk: string;
      };
      banner: {
        turning: (values: { name: string | number }) => string;
        setBack: (values: { name: string | number; count: number }) => string;
        unharmed: (values: { name: string | number }) => string;
        frozen: (values: { name: string | number }) => string;
        freed: (values: { captive: string | number }) => string;
      };
      voice: {
        readAloud: string;
        on: string;
        roll: (values: { dice: number }) => string;
        fork: string;
        readCards: string;
        cards: {
          quarter: string;
          half: string;
          freeze: string;
        };
      };
      achievements: {
        rescue: string;
        win: string;
        turn: string;
        freeze: string;
        three_turns: string;
        two_at_once: string;
        comeback: string;
        unshaken: string;
        sure_footed: string;
      };
    };
  }
}
