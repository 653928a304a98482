export const BOARD = "totems-board";
export const USUAL_BOARD = "trail";
