// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    "brain-train-workshop": {
      deck: {
        myDeck: string;
        blank: string;
        builtIn: (values: { language: string | number }) => string;
        topic: (values: { name: string | number; language: string | number }) => string;
        houseRule: (values: { shortest: string | number; longest: string | number }) => string;
        aboutHouseRule: string;
        leftOutForLength: (values: { count: number }) => string;
        keepThem: string;
        name: string;
        words: string;
        example: string;
        aboutWords: string;
        upload: string;
        readFrom: (values: { file: string | number }) => string;
        backToTyped: string;
        editWords: string;
        language: string;
        anyLanguage: string;
        whichColumn: string;
        column: (values: { column: string | number }) => string;
        allColumns: string;
        result: string;
        kept: (values: { count: number }) => string;
        dropped: string;
        warnings: string;
        remarkColumns: [string, string, string];
        letters: (values: { letters: string | number }) => string;
        sources: string;
        sheet: (values: { name: string | number }) => string;
        hiddenSheet: string;
        sheetTooLarge: string;
        headedColumn: (values: { column: string | number; heading: string | number }) => string;
        findThem: string;
      };
      path: {
        myPath: string;
        blank: string;
        name: string;
        stations: string;
        station: (values: { number: string | number }) => string;
        addStation: string;
        editStation: string;
        moveUp: (values: { number: string | number }) => string;
        remove: (values: { number: string | number }) => string;
        done: string;
        gearsGone: (values: { count: number }) => string;
        parts: {
          when: string;
          condition: string;
          attempt: string;
          effect: string;
          trait: string;
        };
        cell: string;
        attempts: string;
        letters: string;
        terms: {
          start: string;
          association: string;
          failure: string;
          scoring: string;
          always: string;
          on_attempt: string;
          each_open_vowel: string;
          each_open_consonant: string;
          each_hint_used: string;
          guessed_by: string;
          any_team_guessed_by: string;
          no_hints_used: string;
          no_hints_left: string;
          all_associations: string;
          open_cell: string;
          keep_closed: string;
          limit_attempts: string;
          lose_gear: string;
          lose_hint_or_gear: string;
          gain_gear: string;
          gain_idea: string;
          gain_letter: string;
          gain_hint: string;
          consonant: string;
          vowel: string;
          noun: string;
          adjective: string;
          verb: string;
          living: string;
          at_least: string;
          at_most: string;
        };
        figures: {
          whole: string;
          wins: {
            cooperative: string;
            competitive: string;
          };
          median: string;
          p99: string;
          guessed: string;
          firstAttempt: string;
          gearsLost: string;
        };
      };
    };
  }
}
