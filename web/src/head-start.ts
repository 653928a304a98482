// Asks at once for what the screens would otherwise ask for in turn, at a round trip each.
import { wakeAudio } from "./device/sound";
import { prefetchTexts } from "./i18n/locales";
import { networkTransport } from "./protocol/network-transport";
import { setTransport } from "./protocol/transport";
import { askInfoEarly } from "./shell/early-info";
import { routeOf } from "./shell/route";
import { connectEarly } from "./table/connect";

const { parts, invitation } = routeOf(location.hash);
const [screen, code, seatToken] = parts;
const watcher = screen === "tv";

setTransport(networkTransport);
if (code && (watcher || (screen === "t" && !seatToken))) connectEarly({ code, invitation, watcher });
prefetchTexts("shell");
if (watcher) prefetchTexts("totems");
askInfoEarly();
void import("./draw-page");
// Opening the audio holds a slow TV up for a while, which is best spent waiting for those answers.
if (watcher) setTimeout(wakeAudio);
