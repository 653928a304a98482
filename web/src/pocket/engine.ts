import { EngineLink } from "./engine-link";

/** This tab's link to the engine. */
export const engine = new EngineLink();
