import { areTries, mergeTries, tries } from "../games/brain-train/solo/tries";
import { recordShelf } from "../record/shelf";
import { creationsShelf } from "../workshop/shelf";
import { seatsShelf } from "./seats-shelf";
import { storeShelf, type Shelf } from "./shelf";

/** All that a locker keeps. The names are stored, so none may change. `storeShelf` makes one from a store. */
export const SHELVES: Record<string, Shelf> = {
  record: recordShelf,
  creations: creationsShelf,
  seats: seatsShelf,
  daily: storeShelf(tries, {}, areTries, mergeTries),
};
