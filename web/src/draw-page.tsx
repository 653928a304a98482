import { startClient } from "./start";
import { networkTransport } from "./protocol/network-transport";
import { App } from "./shell/app";
import { gameModule } from "./shell/games";

void startClient(networkTransport, <App />);
// main.tsx has fetched it for a TV, which can run it while the table is on its way. The screen reports a failure.
if (location.hash.startsWith("#/tv/")) gameModule("totems").catch(() => undefined);
