// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    "brain-train": {
      box: {
        name: string;
        tagline: string;
        credit: string;
        aboutNewPlayer: string;
        modes: {
          cooperative: string;
          competitive: string;
        };
        tally: (values: { guessed: string | number; routes: number }) => string;
        wordsGuessed: string;
        successRate: string;
        achievements: {
          win: string;
          gears_3: string;
          gears_4: string;
          gears_5: string;
          hints_1: string;
          hints_2: string;
          hourglass: string;
          hard: string;
          hard_gears_3: string;
          hard_hints_1: string;
          hard_hourglass: string;
          hard_hourglass_start_4: string;
          hard_hourglass_start_3: string;
        };
        coverWord: string;
      };
      moments: {
        letter: (values: { number: string | number }) => string;
        sand: string;
        gears: (values: { count: number }) => string;
        gearsLeft: (values: { count: number }) => string;
        steal: string;
        thieves: (values: { team: string | number }) => string;
        crash: string;
        noGears: string;
        arrival: string;
      };
      options: {
        mode: string;
        aboutMode: {
          cooperative: string;
          competitive: string;
        };
        deck: string;
        side: string;
        sides: {
          normal: string;
          hard: string;
        };
        stations: (values: { count: number }) => string;
        printed: string;
        ownDesign: string;
        gears: string;
        aboutGears: string;
        hints: string;
        children: string;
        hourglass: string;
        aboutHourglass: string;
        spoken: string;
        aboutSpoken: string;
        more: string;
        referee: string;
        referees: {
          helpful: string;
          strict: string;
        };
        aboutReferee: {
          helpful: string;
          strict: string;
        };
        hourglassSeconds: string;
        associationSeconds: string;
        hintSeconds: string;
        seconds: (values: { count: number }) => string;
        noLexicon: (values: { language: string | number }) => string;
      };
      words: {
        topic: string;
        allWords: string;
        topicOf: (values: { name: string | number; count: string | number }) => string;
        topicNote: (values: { name: string | number }) => string;
        houseRule: (values: { shortest: string | number; longest: string | number }) => string;
        botsKnowDeck: string;
        aboutBotsKnowDeck: string;
      };
      class: {
        players: (values: { count: number }) => string;
        offline: (values: { count: string | number }) => string;
        ready: (values: { count: string | number }) => string;
        yetToDrive: (values: { count: string | number }) => string;
        volunteer: string;
        othersFirst: string;
        nameDriver: string;
        moreProposals: (values: { count: number }) => string;
        someoneElse: string;
      };
      report: {
        title: string;
        foundBy: (values: { name: string | number }) => string;
        foundWith: (values: { name: string | number; count: string | number }) => string;
        save: string;
        fileName: string;
        number: string;
        word: string;
        driver: string;
        associations: string;
        association: (values: { number: string | number }) => string;
        idea: string;
        wrong: string;
        outcome: string;
        finder: string;
        backers: string;
      };
      board: {
        teams: [string, string];
        prizes: {
          idea: string;
          letter: string;
          gear: string;
        };
        letterToken: string;
        gears: (values: { count: number }) => string;
        gearsOwed: (values: { gears: string | number; owed: string | number }) => string;
        stock: (values: { ideas: number; letters: number }) => string;
        progress: (values: { passed: string | number; routes: number }) => string;
        station: (values: { number: string | number }) => string;
        allStations: string;
        board: string;
        cell: (values: { number: string | number; letter: string | number }) => string;
        closedCell: (values: { number: string | number }) => string;
        covered: string;
        waived: string;
        answers: {
          spoken: string;
          passed: string;
          timed_out: string;
        };
        right: string;
        wrong: string;
        steal: string;
        crew: string;
        driver: string;
        decider: string;
        offline: string;
        ready: string;
        proposals: string;
        backers: (values: { count: number }) => string;
        choosingDriver: string;
        thinking: (values: { name: string | number }) => string;
        guessing: string;
        teamGuessing: (values: { team: string | number }) => string;
        stealing: (values: { team: string | number }) => string;
        givingHint: (values: { name: string | number; hint: string | number }) => string;
        marking: (values: { name: string | number }) => string;
        choosing: (values: { name: string | number }) => string;
        awaitingChooser: string;
        foulVote: (values: { name: string | number }) => string;
        appealVote: string;
        votes: (values: { yes: string | number; no: string | number }) => string;
        outcomes: {
          open: string;
          guessed: string;
          stolen: string;
          missed: string;
          fouled: string;
          overturned: string;
          restarted: string;
        };
        stolenBy: (values: { name: string | number }) => string;
        drove: (values: { name: string | number }) => string;
        arrived: string;
        crashed: string;
        teamWon: (values: { team: string | number }) => string;
        thoughts: string;
        expected: (values: { name: string | number; word: string | number }) => string;
        weighed: (values: { name: string | number; word: string | number }) => string;
        journey: string;
        earned: string;
        cards: string;
      };
      steps: {
        yourCard: string;
        noCard: string;
        speakCard: string;
        cardOf: (values: { name: string | number }) => string;
        holder: string;
        yourTeam: (values: { team: string | number }) => string;
        volunteer: string;
        whistler: string;
        botFirst: string;
        standIn: string;
        youDrive: string;
        youHint: (values: { hint: string | number }) => string;
        youMark: string;
        youDecide: string;
        youWait: string;
        noGuesser: string;
        lastWord: (values: { name: string | number }) => string;
        yourLetters: string;
        letterAt: (values: { letter: string | number; number: string | number }) => string;
        costlyLetter: (values: { letter: string | number; gears: number }) => string;
        fatalLetter: (values: { letter: string | number }) => string;
        cellCosts: (values: { letter: string | number; gears: number }) => string;
        cellCrashes: (values: { letter: string | number }) => string;
        crashAnyway: string;
        association: string;
        startWith: (values: { letters: string | number }) => string;
        waived: string;
        pickLetter: string;
        send: string;
        sendAnyway: string;
        ideaWord: string;
        openLetter: string;
        hintCrashes: string;
        takeHintBack: (values: { hint: string | number }) => string;
        glass: string;
        standUp: (values: { time: string | number }) => string;
        turnOver: (values: { time: string | number }) => string;
        guess: string;
        answer: string;
        propose: string;
        back: (values: { word: string | number; backers: string | number }) => string;
        sendProposal: (values: { word: string | number }) => string;
        finalAnswer: string;
        askBots: string;
        pass: string;
        aboutPass: string;
        marks: {
          right: string;
          wrong: string;
          unheard: string;
        };
        gain: string;
        loss: string;
        goOn: string;
        appeal: string;
        yes: string;
        no: string;
        admit: string;
        foul: string;
        aboutFoul: string;
        aboutShownFoul: string;
        foulCaller: string;
        foulTooLate: string;
        admits: (values: { name: string | number }) => string;
        accuse: (values: { name: string | number }) => string;
        confess: string;
        exposed: string;
        tips: {
          card: string;
          drive: string;
          guess: (values: { shortest: string | number; longest: string | number }) => string;
          race: (values: { shortest: string | number; longest: string | number }) => string;
        };
      };
      finale: {
        allAwards: string;
        toAwards: string;
        awards: {
          oneWord: string;
          closestMiss: string;
          thief: string;
          lastGasp: string;
          finder: string;
          favourite: string;
        };
        citations: {
          oneWord: (values: { said: string | number; secret: string | number }) => string;
          closestMiss: (values: { said: string | number; secret: string | number }) => string;
          thief: (values: { count: number }) => string;
          lastGasp: (values: { said: string | number; secret: string | number }) => string;
          finder: (values: { count: number }) => string;
          favourite: (values: { said: string | number; secret: string | number; count: number }) => string;
        };
        voteOnPhones: string;
        yourFavourite: string;
        yourFavouriteOf: (values: { name: string | number }) => string;
      };
      stakes: {
        owed: (values: { gears: number; causes: string | number }) => string;
        owedForOne: (values: { gears: number; cause: string | number }) => string;
        share: (values: { gears: string | number; cause: string | number }) => string;
        owedFor: {
          attempts: (values: { misses: number }) => string;
          station: string;
          foul: string;
        };
        crashes: string;
        doomed: string;
        endedEarly: string;
        moves: string;
        stays: string;
        stolen: (values: { side: string | number | boolean }) => string;
        goesBack: (values: { team: string | number }) => string;
        drivesAgain: (values: { name: string | number }) => string;
        calledFoul: (values: { caller: string | number; accused: string | number }) => string;
        admitted: (values: { name: string | number }) => string;
        appealed: (values: { caller: string | number }) => string;
        word: string;
        associations: string;
        ifFoul: {
          driver: string;
          guesser: string;
          racingDriver: string;
          racingGuesser: string;
        };
        ifOverturned: string;
      };
      events: {
        drives: (values: { name: string | number }) => string;
        drivesFirst: (values: { name: string | number }) => string;
        association: (values: { word: string | number }) => string;
        idea: (values: { word: string | number }) => string;
        hintCalled: (values: { name: string | number; hint: string | number }) => string;
        hintTakenBack: (values: { name: string | number; hint: string | number }) => string;
        hintSpent: (values: { hint: string | number }) => string;
        hintTimedOut: string;
        noLetterLeft: string;
        hintGained: (values: { hint: string | number }) => string;
        hintLost: (values: { hint: string | number }) => string;
        choiceOffered: {
          gain: string;
          loss: string;
        };
        causes: {
          station: string;
          steal: string;
          foul: string;
        };
        forMisses: (values: { count: number }) => string;
        gearOwed: string;
        forRivalsFoul: string;
        cardDiscarded: {
          route: (values: { name: string | number }) => string;
          foul: (values: { name: string | number }) => string;
          new_player: (values: { name: string | number }) => string;
          unknown: (values: { name: string | number }) => string;
        };
        movedOn: (values: { station: string | number }) => string;
        movedToTerminus: string;
        movedBack: (values: { station: string | number }) => string;
        botsAsked: (values: { name: string | number }) => string;
        proposed: (values: { name: string | number; word: string | number }) => string;
        backed: (values: { name: string | number; word: string | number }) => string;
        answered: (values: { name: string | number; word: string | number; verdict: string | number }) => string;
        aloud: string;
        passed: (values: { name: string | number }) => string;
        timedOut: string;
        gearsLost: (values: { count: number }) => string;
        gearsGained: (values: { count: number }) => string;
        refereeFouled: (values: { word: string | number }) => string;
        foulConsidered: (values: { name: string | number }) => string;
        voted: (values: { name: string | number }) => string;
        foulStands: string;
        appealUpheld: string;
        rejected: string;
        secret: (values: { word: string | number }) => string;
        wentOn: (values: { name: string | number }) => string;
        dealt: (values: { name: string | number; word: string | number }) => string;
        reshuffled: string;
        givenUp: (values: { name: string | number }) => string;
        botPuzzled: (values: { name: string | number; word: string | number }) => string;
        doubted: (values: { word: string | number; reason: string | number }) => string;
      };
      rules: {
        kinds: {
          none: string;
          consonant: string;
          vowel: string;
          noun: string;
          adjective: string;
          verb: string;
          living: string;
        };
        lengths: {
          at_least: (values: { number: number }) => string;
          at_most: (values: { number: number }) => string;
        };
        stakes: {
          lose_gear: string;
          lose_hint_or_gear: string;
          gain_gear: string;
          gain_idea: string;
          gain_letter: string;
          gain_hint: string;
        };
        nthLetter: (values: { number: number }) => string;
        inTime: (values: { attempt: number }) => string;
        openCell: (values: { nthLetter: string | number }) => string;
        keepClosed: (values: { nthLetter: string | number }) => string;
        limitAttempts: (values: { number: number }) => string;
        everyAssociation: (values: { kind: string | number }) => string;
        oneAssociation: (values: { attempt: number; kind: string | number }) => string;
        everyMiss: (values: { stake: string | number }) => string;
        oneMiss: (values: { attempt: number; stake: string | number }) => string;
        scoring: {
          each_open_vowel: (values: { stake: string | number }) => string;
          each_open_consonant: (values: { stake: string | number }) => string;
          each_hint_used: (values: { stake: string | number }) => string;
          guessed_by: (values: { inTime: string | number; stake: string | number }) => string;
          any_team_guessed_by: (values: { inTime: string | number; stake: string | number }) => string;
          no_hints_used: (values: { stake: string | number }) => string;
          no_hints_left: (values: { stake: string | number }) => string;
          all_associations: (values: { kind: string | number; stake: string | number }) => string;
        };
      };
      manual: {
        goal: string;
        example: {
          secret: string;
          firstAssociation: string;
          miss: string;
          secondAssociation: string;
          caption: string;
        };
        chapters: {
          route: {
            title: string;
            points: {
              rule: string;
              opening: string;
              answering: string;
              miss: string;
              cells: string;
            };
          };
          writing: {
            title: string;
            points: {
              allowed: string;
              forbidden: string;
              silence: string;
            };
          };
          hints: {
            title: string;
            points: {
              idea: string;
              letter: string;
              calling: string;
              takingBack: string;
            };
          };
          gears: {
            title: string;
            points: {
              scoring: string;
              crash: string;
              moving: string;
              limits: string;
            };
          };
          harder: {
            title: string;
            points: {
              ways: string;
              sand: string;
            };
          };
          teams: {
            title: string;
            points: {
              sides: string;
              steal: string;
              stolen: string;
              winning: string;
            };
          };
          fouls: {
            title: string;
            points: {
              referee: string;
              calling: string;
              together: string;
              racing: string;
            };
          };
        };
        cheats: {
          drive: string;
          guess: (values: { shortest: string | number; longest: string | number; attempts: number }) => string;
          gear: string;
          idea: string;
          letter: string;
          train: string;
          teams: string;
          foul: string;
          race: string;
        };
        atThisTable: {
          title: string;
          station: (values: { number: string | number; rule: string | number }) => string;
          supplies: (values: { gears: number; hints: number }) => string;
          hourglass: (values: { seconds: number }) => string;
          driversTime: (values: { seconds: number }) => string;
          spoken: string;
          referee: {
            helpful: string;
            strict: string;
          };
        };
      };
      reasons: {
        form_of_secret: string;
        same_root: string;
        maybe_same_root: string;
        translation: string;
        maybe_translation: string;
        bare_letter: string;
        one_letter: string;
        other_script: string;
        invented: string;
        unknown_word: string;
        slang: string;
        maybe_slang: string;
        not_noun: string;
        not_adjective: string;
        not_verb: string;
        not_living: string;
        unknown_class: string;
        spelling_only: string;
      };
      verdicts: {
        doubt: string;
        foul: string;
        tryAnother: string;
      };
      refusals: {
        unknown_answer: string;
        team_sizes: string;
        too_few_words: (values: { needed: number }) => string;
        driver_only: string;
        decider_only: string;
        driver_cannot_guess: string;
        not_your_team: string;
        wait_for_association: string;
        word_empty: string;
        bare_letter: string;
        not_one_word: string;
        word_too_long: (values: { limit: number }) => string;
        wrong_alphabet: string;
        no_such_cell: string;
        already_open: string;
        kept_closed: string;
        needs_consonant: string;
        needs_vowel: string;
        begins_no_word: string;
        wrong_first_letter: (values: { letters: string | number }) => string;
        too_few_letters: (values: { number: number }) => string;
        too_many_letters: (values: { number: number }) => string;
        already_on_board: string;
        already_answered: string;
        no_such_proposal: string;
        too_many_proposals: string;
        not_backed: string;
        no_hint_left: string;
        hint_limit: string;
        no_closed_cell: string;
        too_late: string;
        no_bots_to_ask: string;
        no_such_option: string;
        already_called_foul: string;
        cannot_accuse: string;
        no_voters: string;
        not_a_voter: string;
        vote_open: string;
        choice_open: string;
        needs_deck: string;
        no_spare_letter: string;
        no_solo_line: string;
        bad_puzzle: string;
        secret_length: (values: { shortest: string | number; longest: string | number }) => string;
        secret_not_noun: string;
        no_bots_in_language: string;
      };
      entrance: {
        daily: string;
        waiting: string;
        begun: string;
        done: (values: { points: string | number; most: string | number }) => string;
        streak: (values: { days: number }) => string;
        send: string;
        practice: string;
      };
      kitParts: {
        manual: string;
        achievements: string;
        drivers_board: string;
        own_path_card: string;
        path_cards: string;
        task_cards: string;
      };
      deckCraft: {
        name: string;
        create: string;
        dropped: (values: { name: string | number }) => string;
        about: string;
        refusals: {
          which_column: string;
          too_few_words: (values: { needed: number }) => string;
          too_many_words: (values: { limit: number }) => string;
          wrong_length: (values: { letters: number; shortest: string | number; longest: string | number }) => string;
          repeat: (values: { first_line: string | number }) => string;
          wrong_script: string;
          not_a_word: string;
          heading: string;
          not_in_dictionary: string;
          not_a_noun: string;
          hard_for_bots: string;
          maybe_title: string;
          synonym: string;
          other_column: (values: { column: string | number }) => string;
          other_sheet: string;
        };
      };
      pathCraft: {
        name: string;
        create: string;
        dropped: (values: { name: string | number }) => string;
        about: string;
        badStation: (values: { station: string | number }) => string;
        stationFaults: {
          parts_disagree: string;
          no_gears: string;
          needs_attempt: string;
          needs_condition: string;
          needs_trait: string;
          cell_out_of_range: string;
          attempts_out_of_range: string;
          letters_out_of_range: string;
        };
      };
    };
  }
}
