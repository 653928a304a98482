// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    "brain-train-solo": {
      driver: string;
      you: string;
      guess: {
        title: string;
        tip: (values: { shortest: string | number; longest: string | number }) => string;
        found: (values: { attempt: string | number }) => string;
        missed: string;
      };
      share: {
        result: string;
        copied: string;
      };
      daily: {
        notYet: string;
        aboutNotYet: string;
        score: (values: { points: string | number; most: string | number }) => string;
        scoring: string;
        arrived: string;
        crashed: string;
        late: string;
        today: string;
        tomorrow: string;
        archive: string;
        figures: string;
        played: string;
        streak: string;
        longest: string;
        spread: string;
        lines: (values: { lines: number }) => string;
        begun: string;
        unplayed: string;
        earlier: string;
        later: string;
      };
      pick: {
        title: string;
        own: string;
        take: string;
        others: string;
      };
      puzzle: {
        title: string;
        about: string;
        write: (values: { number: string | number; all: string | number }) => string;
        order: string;
        undo: string;
        otherWord: string;
        ready: string;
        aboutLink: string;
        aboutCode: string;
        another: string;
        received: string;
        paste: string;
        open: string;
        resultLine: string;
        sendBack: string;
        withResult: string;
        mine: string;
      };
      practice: {
        guessFirst: string;
        drive: string;
        aboutDriving: string;
        botMissed: string;
        botFound: string;
        botFailed: string;
        done: string;
        toTable: string;
      };
    };
  }
}
