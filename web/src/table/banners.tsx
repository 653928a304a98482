import type { ComponentChildren } from "preact";
import { useStore } from "../device/store";
import { translate } from "../i18n/language";
import { useCountdown } from "../protocol/clock";
import { Button } from "../ui/button";
import { Countdown } from "../ui/countdown";
import { Icon, type IconName } from "../ui/icon";
import { useSession } from "./session";
import { text } from "./text";

const TURN_CLOCK_SHOWN_MS = 30_000;

export function Banner(props: { icon: IconName; message: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class={props.urgent ? "banner urgent" : "banner"}>
      <Icon name={props.icon} />
      <p class="grow" role="status">
        {props.message}
      </p>
      {props.children}
    </div>
  );
}

export function ConnectionBanner() {
  const t = translate(text);
  const { connection, table } = useSession();
  const online = useStore(connection.online);
  const elsewhere = useStore(connection.replaced);
  const names = table.members.filter(({ id }) => elsewhere.some(({ member }) => member === id)).map(({ name }) => name);
  if (!online) return <Banner icon="offline" message={t.reconnecting} urgent />;
  if (names.length === 0) return null;
  return (
    <Banner icon="person" message={t.movedAway(names.join(", "))}>
      <Button small onClick={() => connection.reclaim()}>
        {t.playHere}
      </Button>
    </Banner>
  );
}

/** Whom the whole table is waiting for. */
export function Delays() {
  const t = translate(text);
  const { table, state } = useSession();
  const { clock } = state;
  const left = useCountdown(clock);
  if (table.paused === "waiting") return <Banner icon="pause" message={t.pauseReasons.waiting} />;
  if (clock?.kind !== "turn" || left > TURN_CLOCK_SHOWN_MS) return null;
  return (
    <Banner icon="bot" message={t.botStepsIn}>
      <Countdown clock={clock} />
    </Banner>
  );
}

/** What stands between this device and its next move. */
export function Banners() {
  const t = translate(text);
  const session = useSession();
  const { table, mine, hosting } = session;
  if (table.stage !== "playing") return null;
  const absent = table.members.filter(
    ({ seat, connected, bot, stand_in }) => seat !== null && !connected && !bot && !stand_in,
  );
  const replaced = mine.filter(({ stand_in }) => stand_in !== null);
  return (
    <>
      {mine.length > 0 && mine.every(({ seat }) => seat === null) && <Banner icon="eye" message={t.nextGame} />}
      {replaced.map(({ id, name }) => (
        <Banner key={id} icon="bot" message={t.notices.stand_in(name)}>
          <Button small onClick={() => session.send({ type: "take_back" }, id)}>
            {t.takeBack}
          </Button>
        </Banner>
      ))}
      {hosting &&
        absent.map(({ id, name }) => (
          <Banner key={id} icon="offline" message={t.isOffline(name)}>
            <Button small onClick={() => session.send({ type: "stand_in", member: id })}>
              {t.standIn}
            </Button>
          </Banner>
        ))}
      <Delays />
    </>
  );
}
