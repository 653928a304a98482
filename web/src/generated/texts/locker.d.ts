// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    locker: {
      phrase: string;
      why: string;
      keepSecret: string;
      noted: string;
      asQr: string;
      nothingYet: string;
      change: string;
      aboutChanging: string;
      status: {
        waiting: string;
        saved: string;
        partial: string;
        failed: string;
      };
      restore: {
        title: string;
        label: string;
        button: string;
        about: string;
        replacesPhrase: string;
        unknownWord: (values: { word: string | number }) => string;
        wrongLength: (values: { count: string | number }) => string;
        tooManyTries: string;
        done: string;
      };
    };
  }
}
