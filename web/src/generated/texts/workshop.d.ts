// Written by scripts/types. Do not edit.
export {};

declare module "../../i18n/texts" {
  interface Catalogues {
    workshop: {
      workshop: string;
      mine: string;
      untitled: string;
      openShared: string;
      open: string;
      fromFile: string;
      fromCopy: string;
      noSuchDraft: string;
      undo: string;
      redo: string;
      checking: string;
      ready: string;
      faults: string;
      toFix: (values: { count: number }) => string;
      andMore: (values: { count: string | number }) => string;
      rivalKept: string;
      noRoom: string;
      play: string;
      more: string;
      edit: string;
      export: string;
      duplicate: string;
      delete: string;
      aboutDeleting: string;
      aboutDrafts: string;
      share: string;
      notShared: string;
      sharedAs: (values: { code: string | number }) => string;
      changedSince: string;
      aboutSharing: string;
      aboutUpdate: string;
      update: string;
      updated: string;
      copy: string;
      someoneElses: string;
      print: string;
      printKit: string;
      usualContent: string;
      printLanguage: string;
      paper: string;
      saveInk: string;
      aboutInk: string;
      parts: string;
      pages: (values: { pages: number }) => string;
      pagesInAll: (values: { pages: number; sheets: number }) => string;
      counting: string;
      noParts: string;
      leftOut: (values: { characters: string | number }) => string;
      printInBrowser: string;
      aboutBrowser: string;
      downloadPdf: string;
      printing: string;
      printed: string;
      aboutPrinting: string;
      simulation: string;
      aboutSimulation: string;
      fixFirst: string;
      seats: string;
      bots: string;
      simulate: string;
      simulating: string;
      queued: (values: { ahead: number }) => string;
      simulated: string;
      editedSince: string;
      runs: [string, string];
      lineUp: (values: { games: number; seats: number; level: string | number }) => string;
      heatMap: string;
    };
  }
}
