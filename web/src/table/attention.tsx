import { useEffect, useLayoutEffect } from "preact/hooks";
import { useInBackground } from "../device/background";
import { melody, playSound, wakeAudio } from "../device/sound";
import { remembered } from "../device/storage";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { Toggle } from "../ui/fields";
import { closeAllSheets } from "../ui/open-sheets";
import type { Session } from "./session";

const CHIME = melody([659, 880, 1047]);
const BUZZ_MS = [200, 100, 200];

/** Apart from a game's sounds, which a phone keeps off until asked. */
const turnAlert = remembered("turn-alert", true);

export function TurnAlertToggle() {
  const t = texts("shell").attention;
  return <Toggle label={t.turnAlert} checked={useStore(turnAlert)} onChange={(on) => turnAlert.set(on)} />;
}

/** The seats of this device that the table is waiting for. */
function questions({ game, scene, seats, table }: Session) {
  if (!scene || table.stage !== "playing" || table.paused) return [];
  return seats.flatMap((held) => {
    const asking = scene.players[held.seat].bot ? null : game.asks?.(held, scene);
    return asking ? [{ seat: held.seat, urgent: asking === "urgent" }] : [];
  });
}

/** Clears the way for an urgent question, and calls a player back from another tab when it is their turn. */
export function useAttention(session: Session): void {
  const { yourTurn } = texts("shell").attention;
  const asked = questions(session);
  const askedSeats = asked.map(({ seat }) => seat).join();
  const urgentSeats = asked.flatMap(({ seat, urgent }) => (urgent ? [seat] : [])).join();
  const calling = useInBackground() && asked.length > 0;

  // A page may sound later only if its audio was started by a tap.
  useEffect(() => {
    const prepare = () => turnAlert.value && wakeAudio();
    window.addEventListener("click", prepare);
    return () => window.removeEventListener("click", prepare);
  }, []);

  useLayoutEffect(() => void (urgentSeats && closeAllSheets()), [urgentSeats]);

  useLayoutEffect(() => {
    if (!calling || !turnAlert.value) return;
    playSound(CHIME);
    navigator.vibrate?.(BUZZ_MS);
  }, [askedSeats, urgentSeats]);

  useEffect(() => {
    if (!calling) return;
    const mark = `● ${yourTurn} · `;
    // The page sets its own title in an effect that may run after this one.
    const timer = setTimeout(() => (document.title = mark + document.title));
    return () => {
      clearTimeout(timer);
      document.title = document.title.replace(mark, "");
    };
  }, [calling, yourTurn]);
}
