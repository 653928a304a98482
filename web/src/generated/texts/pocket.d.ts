// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    pocket: {
      title: string;
      getServer: string;
      oneDevice: string;
      keptForGood: string;
      mayBeCleared: string;
      licences: string;
      loadingLexicon: (values: { language: string | number | boolean }) => string;
      engineStopped: string;
      offline: {
        saving: (values: { percent: string | number }) => string;
        whole: string;
        partial: string;
        impossible: string;
      };
      update: {
        ready: string;
        afterTables: string;
        apply: string;
      };
      storage: {
        forbidden: string;
        full: string;
        failing: string;
      };
      backup: {
        save: string;
        load: string;
        loaded: string;
        wrongFile: string;
        notSaved: string;
        notLoaded: string;
      };
      instead: {
        shell: {
          page: {
            unknownRefusal: string;
          };
          home: {
            motto: string;
            aboutWorkshop: string;
          };
          table: {
            reconnecting: string;
            movedAway: string;
            aboutLeaving: string;
            pauseReasons: {
              restart: string;
              fault: string;
            };
          };
          record: {
            noReplay: string;
            aboutMoving: string;
          };
          refusals: {
            server_unreachable: string;
            bad_message: string;
            unsupported_protocol: string;
            too_large: string;
            no_such_table: string;
            no_such_creation: string;
            server_busy: string;
            storage_failed: string;
            no_such_game: string;
            no_such_kind: string;
          };
          fileFaults: {
            reasons: {
              newer_format: string;
            };
          };
        };
        workshop: {
          noSuchDraft: string;
          aboutDeleting: string;
          aboutDrafts: string;
        };
      };
    };
  }
}
