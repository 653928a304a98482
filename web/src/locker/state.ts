/** What pages need to know of the locker without fetching the code that fills it. */
import { remembered, rememberedByTab } from "../device/storage";
import { Store } from "../device/store";
import type { Refusal } from "../protocol/messages";

/** Null until there is something to keep. `noted` is whether its owner has said that they have the phrase. */
export const lockerKey = remembered<{ key: string; noted: boolean } | null>("locker", null);

/** How the last attempt to save ended. It is `partial` if drafts were left out for their size. */
export const lockerStatus = new Store<"waiting" | "saved" | "partial" | Refusal>("waiting");

/** The key of a link that was opened here. It only fills the form in, since anyone can send a link. */
export const offeredKey = rememberedByTab("locker-link", "");
