// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    shell: {
      page: {
        home: string;
        loading: string;
        derailed: string;
        crashed: string;
        tryAgain: string;
        unknownRefusal: string;
        settings: string;
        language: string;
        theme: string;
        themes: {
          auto: string;
          light: string;
          dark: string;
        };
        sound: string;
        showTips: string;
        tipsBack: string;
        rules: string;
        cheatSheet: string;
        manual: string;
        unofficial: string;
      };
      ui: {
        close: string;
        cancel: string;
        gotIt: string;
        link: string;
        copy: string;
        copied: string;
        share: string;
        qrCode: string;
        passTo: (values: { name: string | number }) => string;
        lookAway: string;
        itIsMe: (values: { name: string | number }) => string;
        hold: string;
        showNow: (values: { name: string | number }) => string;
        hide: string;
        notDrawn: string;
        drawAgain: string;
        whoseTurn: string;
        secondsLeft: (values: { seconds: number }) => string;
      };
      home: {
        motto: string;
        join: string;
        code: string;
        joinButton: string;
        onTv: string;
        eraseDigit: string;
        sixDigits: string;
        newTable: string;
        withBots: string;
        rules: string;
        latestTable: string;
        otherTables: string;
        workshop: string;
        aboutWorkshop: string;
        record: string;
        openFile: string;
      };
      table: {
        guest: string;
        yourName: string;
        join: string;
        alreadyHere: (values: { names: string | number }) => string;
        underWay: string;
        justWatch: string;
        tvScreen: string;
        invite: string;
        scanOrOpen: string;
        andEnter: string;
        online: string;
        offline: string;
        reconnecting: string;
        movedAway: (values: { names: string | number }) => string;
        playHere: string;
        deadLink: string;
        linkUsed: string;
        losses: {
          moved: string;
          removed: string;
          reassigned: string;
          left: string;
          unknown: string;
        };
        removedTitle: string;
        youWereRemoved: string;
        sittingOut: (values: { name: string | number }) => string;
        dealIn: string;
        watching: string;
        nextGame: string;
        isOffline: (values: { name: string | number }) => string;
        botStepsIn: string;
        game: string;
        hostChooses: string;
        start: string;
        hostStarts: (values: { name: string | number }) => string;
        notAllHere: string;
        allHere: string;
        hasTwin: string;
        aboutAbsent: string;
        startWithout: string;
        startWithAll: string;
        nextGoal: (values: { title: string | number }) => string;
        playAgain: string;
        toLobby: string;
        replay: string;
        pastGames: string;
        delete: string;
        aboutDeleting: string;
        olderGames: (values: { count: number }) => string;
        deleteTable: string;
        aboutDeletingTable: string;
        deletedTitle: string;
        aboutLeaving: string;
        players: string;
        host: string;
        onThisDevice: string;
        botPlays: string;
        forfeitsTurns: string;
        sitsOut: string;
        addBot: string;
        botLevels: {
          random: string;
          peaceful: string;
          easy: string;
          normal: string;
          strong: string;
        };
        botOfLevel: (values: { level: string | number }) => string;
        otherBot: string;
        addLocal: string;
        aboutLocal: string;
        theirName: string;
        add: string;
        moveUp: (values: { name: string | number }) => string;
        manage: (values: { name: string | number }) => string;
        name: string;
        save: string;
        sitOut: string;
        sitIn: string;
        standIn: string;
        takeBack: string;
        handOver: string;
        reassign: (values: { name: string | number }) => string;
        aboutReassigning: (values: { to: string | number; from: string | number }) => string;
        noHeirs: string;
        seatLink: string;
        aboutSeatLink: string;
        leave: string;
        remove: string;
        aboutRemoving: string;
        removedPlayers: string;
        readmit: string;
        readmitWho: (values: { name: string | number }) => string;
        botKeepsSeat: string;
        menu: string;
        hostTools: string;
        pause: string;
        resume: string;
        paused: string;
        pauseReasons: {
          host: string;
          restart: string;
          fault: string;
          waiting: string;
        };
        endGame: string;
        aboutEnding: string;
        lock: string;
        aboutLock: string;
        turnClock: string;
        aboutTurnClock: string;
        noTurnClock: string;
        aboutTurnClockWithoutBots: string;
        stepsAside: string;
        outOfPlay: (values: { name: string | number }) => string;
        waitingWithoutBots: string;
        aboutAbsentWithoutBots: string;
        seconds: (values: { count: number }) => string;
        minutes: (values: { count: number }) => string;
        chat: string;
        chatUnread: (values: { count: number }) => string;
        message: string;
        send: string;
        speaker: string;
        notices: {
          joined: (values: { name: string | number }) => string;
          left: (values: { name: string | number }) => string;
          removed: (values: { name: string | number }) => string;
          host: (values: { name: string | number }) => string;
          stand_in: (values: { name: string | number }) => string;
          took_back: (values: { name: string | number }) => string;
          reassigned: (values: { name: string | number }) => string;
          paused: string;
          resumed: string;
          locked: string;
          unlocked: string;
          ended: string;
          deleted: string;
        };
      };
      characters: {
        yours: string;
        animals: {
          fox: string;
          bear: string;
          owl: string;
          cat: string;
          hare: string;
          frog: string;
          panda: string;
          pig: string;
          penguin: string;
          hedgehog: string;
          lion: string;
          mouse: string;
        };
        robots: {
          easy: {
            first: string;
            second: string;
            third: string;
            fourth: string;
          };
          normal: {
            first: string;
            second: string;
            third: string;
            fourth: string;
          };
          strong: {
            first: string;
            second: string;
            third: string;
            fourth: string;
          };
        };
      };
      remarks: {
        easy: {
          glad: {
            first: string;
            second: string;
            third: string;
          };
          sorry: {
            first: string;
            second: string;
            third: string;
          };
          won: {
            first: string;
            second: string;
          };
          lost: {
            first: string;
            second: string;
          };
        };
        normal: {
          glad: {
            first: string;
            second: string;
            third: string;
          };
          sorry: {
            first: string;
            second: string;
            third: string;
          };
          won: {
            first: string;
            second: string;
          };
          lost: {
            first: string;
            second: string;
          };
        };
        strong: {
          glad: {
            first: string;
            second: string;
            third: string;
          };
          sorry: {
            first: string;
            second: string;
            third: string;
          };
          won: {
            first: string;
            second: string;
          };
          lost: {
            first: string;
            second: string;
          };
        };
      };
      reactions: {
        send: string;
        names: {
          applause: string;
          laugh: string;
          wow: string;
          heart: string;
          think: string;
        };
      };
      evening: {
        title: (values: { count: number }) => string;
        wins: (values: { count: number }) => string;
        savePicture: string;
        noPicture: string;
      };
      attention: {
        yourTurn: string;
        turnAlert: string;
      };
      log: {
        log: string;
        empty: string;
        loading: string;
        covered: string;
      };
      tableContents: {
        inUse: string;
        choose: string;
        use: string;
        useIt: (values: { name: string | number }) => string;
        drop: (values: { name: string | number }) => string;
        useAgain: string;
        nothingMade: string;
        openWorkshop: string;
        code: string;
        eightSigns: string;
      };
      volumes: {
        title: string;
        effects: string;
        music: string;
        quieter: (values: { what: string | number }) => string;
        louder: (values: { what: string | number }) => string;
        level: (values: { step: string | number; steps: string | number }) => string;
        muted: string;
      };
      tv: {
        allAboard: string;
        firstIsHost: string;
        mute: string;
        unmute: string;
        tapForSound: string;
      };
      desk: {
        hostHere: string;
        aboutHosting: string;
        askHost: (values: { name: string | number }) => string;
        teacher: string;
        title: string;
        chat: string;
        aboutChat: string;
        manyOffline: (values: { count: number }) => string;
        showWho: string;
        playerCount: (values: { count: string | number }) => string;
      };
      host: {
        noOneYet: string;
        whatToCheck: string;
      };
      locker: {
        title: string;
        reminder: string;
        show: string;
      };
      record: {
        title: string;
        played: string;
        wins: string;
        achievements: (values: { earned: string | number; all: string | number }) => string;
        earned: string;
        notEarned: string;
        withBots: string;
        pastGames: string;
        empty: string;
        won: string;
        lost: string;
        noReplay: string;
        move: string;
        aboutMoving: string;
        saveFile: string;
        loadFile: string;
        link: string;
        codeNumber: (values: { number: string | number; codes: string | number }) => string;
        previousCode: string;
        nextCode: string;
        aboutCodes: string;
        offer: (values: { count: number }) => string;
        accept: string;
        added: (values: { count: number }) => string;
      };
      replay: {
        title: string;
        step: string;
        position: (values: { step: string | number; steps: string | number }) => string;
        previous: string;
        next: string;
        play: string;
        pause: string;
        share: string;
        aboutSharing: string;
        download: string;
        back: string;
      };
      owner: {
        title: string;
        about: string;
        empty: string;
      };
      refusals: {
        server_unreachable: string;
        lexicon_missing: string;
        bad_record: string;
        bad_message: string;
        unsupported_protocol: string;
        hello_first: string;
        too_fast: string;
        too_large: string;
        not_found: string;
        bad_origin: string;
        no_such_table: string;
        too_many_wrong_codes: string;
        server_full: string;
        storage_quota: string;
        table_deleted: string;
        not_yours_to_delete: string;
        server_busy: string;
        storage_failed: string;
        table_damaged: string;
        shutting_down: string;
        no_such_replay: string;
        no_opened_game: string;
        no_such_address: string;
        no_such_locker: string;
        locker_changed: string;
        wrong_key: string;
        name_empty: string;
        name_too_long: (values: { limit: number }) => string;
        name_taken: string;
        bad_token: string;
        removed: string;
        table_locked: string;
        table_full: (values: { limit: number }) => string;
        chat_empty: string;
        no_screen: string;
        chat_off: string;
        named_by_host: string;
        chat_too_long: (values: { limit: number }) => string;
        must_stay_silent: string;
        not_your_seat: string;
        host_only: string;
        no_such_member: string;
        not_a_person: string;
        not_connected: string;
        still_connected: string;
        not_seated: string;
        already_seated: string;
        bot_is_playing: string;
        no_such_game: string;
        no_such_bot: string;
        bad_option: string;
        too_few_players: (values: { needed: number }) => string;
        too_many_players: (values: { limit: number }) => string;
        game_in_progress: string;
        no_game: string;
        game_over: string;
        game_too_long: string;
        paused: string;
        not_paused: string;
        stale: string;
        not_now: string;
        no_such_kind: string;
        no_such_creation: string;
        not_the_maker: string;
        other_game: string;
        print_failed: string;
        file_too_large: (values: { megabytes: string | number }) => string;
        wrong_file: string;
      };
      fileFaults: {
        mistake: (values: { named: string | number | boolean; file: string | number; line: number }) => string;
        savedGameUnopened: string;
        notSavedGame: string;
        reasons: {
          syntax: string;
          missing: (values: { named: string | number | boolean; key: string | number }) => string;
          wrong_value: (values: { named: string | number | boolean; key: string | number }) => string;
          unknown_key: (values: { named: string | number | boolean; key: string | number }) => string;
          newer_format: string;
          too_large: string;
          wrong_file_type: string;
          not_text: string;
          damaged: string;
        };
      };
    };
  }
}
