import { startClient } from "../start";
import "./pocket.css";
import { App } from "../shell/app";
import { EditionContext, type EditionParts } from "../shell/edition";
import { engine } from "./engine";
import { HomeCard, LobbyNote, UpdateOffer } from "./cards";
import { Notices } from "./notices";
import { isSite, keepOffline } from "./offline";
import { askForPersistence } from "./persistence";
import { PocketTransport } from "./pocket-transport";

const ADDITIONS: EditionParts = { homeTop: UpdateOffer, homeBottom: HomeCard, lobby: LobbyNote };

const page = (
  <EditionContext.Provider value={ADDITIONS}>
    <Notices />
    <App />
  </EditionContext.Provider>
);

void startClient(new PocketTransport(engine), page, ["pocket"]);
void engine.start();
askForPersistence();

// Saving the site waits for the engine, with which it would compete for the line.
const stopWaiting = engine.status.subscribe(() => {
  if (!engine.status.value?.ready) return;
  stopWaiting();
  if (isSite) keepOffline();
});
