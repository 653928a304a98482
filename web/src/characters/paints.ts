// Literal colours, because the pictures are also drawn to a canvas, where CSS variables do not reach.
export const NAVY: string = "#17343f";
export const CREAM: string = "#fffaf0";
export const BRASS: string = "#f2b63c";
export const RED: string = "#e2503c";
export const ORANGE: string = "#f08a3c";
export const PINK: string = "#f7a8a8";
export const SAND: string = "#fbdfae";
export const HONEY: string = "#d49a5c";
export const BROWN: string = "#96603a";
export const LEAF: string = "#94cc62";
export const SKY: string = "#7cc7d6";
export const TIN: string = "#c5d0d4";
export const SLATE: string = "#3a5563";
