import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { useCountdown } from "../protocol/clock";
import type { Member } from "../protocol/messages";
import { displayName } from "../shell/names";
import { Button } from "../ui/button";
import { Countdown } from "../ui/countdown";
import { Icon, type IconName } from "../ui/icon";
import { isolate } from "../ui/isolate";
import { Sheet } from "../ui/sheet";
import { useSession } from "./session";

const TURN_CLOCK_SHOWN_MS = 30_000;
const MOST_ABSENCE_BANNERS = 3;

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
  const t = texts("shell").table;
  const { connection, table } = useSession();
  const online = useStore(connection.online);
  const elsewhere = useStore(connection.replaced);
  const names = table.members.filter(({ id }) => elsewhere.some(({ member }) => member === id)).map(displayName);
  if (!online) return <Banner icon="offline" message={t.reconnecting} urgent />;
  if (names.length === 0) return null;
  return (
    <Banner icon="person" message={t.movedAway({ names: names.join(", ") })}>
      <Button small onClick={() => connection.reclaim()}>
        {t.playHere}
      </Button>
    </Banner>
  );
}

/** Why a seat has left this device for good, or why a link brought none. */
export function LossBanner() {
  const t = texts("shell").table;
  const { connection, mine } = useSession();
  const loss = useStore(connection.loss);
  if (!loss) return null;
  // A link opened twice may have moved its seat to this very device.
  const mayBeHere = loss.byLink && loss.why === "moved" && mine.length > 0;
  const reason = mayBeHere ? t.linkUsed : t.losses[loss.why];
  return (
    <Banner icon="person" message={loss.byLink ? `${t.deadLink} ${reason}` : reason}>
      <Button small onClick={() => connection.loss.set(null)}>
        {texts("shell").ui.gotIt}
      </Button>
    </Banner>
  );
}

/** Whom the whole table is waiting for. */
export function Delays() {
  const t = texts("shell").table;
  const { table, state, withoutBots } = useSession();
  const { clock } = state;
  const left = useCountdown(clock);
  if (table.paused === "waiting")
    return <Banner icon="pause" message={withoutBots ? t.waitingWithoutBots : t.pauseReasons.waiting} />;
  if (clock?.kind !== "turn" || left > TURN_CLOCK_SHOWN_MS) return null;
  return (
    <Banner icon={withoutBots ? "person" : "bot"} message={withoutBots ? t.stepsAside : t.botStepsIn}>
      <Countdown clock={clock} />
    </Banner>
  );
}

/** Someone who was left out while they were offline would otherwise be left out of every game. */
function SittingOut() {
  const t = texts("shell").table;
  const session = useSession();
  const resting = session.mine.filter(({ playing }) => !playing);
  return (
    <>
      {resting.map(({ id, name }) => (
        <Banner key={id} icon="eye" message={t.sittingOut({ name: isolate(name) })}>
          <Button small onClick={() => session.send({ type: "sit", member: id, playing: true }, id)}>
            {t.dealIn}
          </Button>
        </Banner>
      ))}
    </>
  );
}

function Absences({ members }: { members: Member[] }) {
  const { table: t, desk } = texts("shell");
  const session = useSession();
  const [open, setOpen] = useState(false);
  const each = members.map(({ id, name }) => (
    <Banner key={id} icon="offline" message={t.isOffline({ name: isolate(name) })}>
      {!session.withoutBots && (
        <Button small onClick={() => session.send({ type: "stand_in", member: id })}>
          {t.standIn}
        </Button>
      )}
    </Banner>
  ));
  if (members.length <= MOST_ABSENCE_BANNERS) return <>{each}</>;
  const message = desk.manyOffline({ count: members.length });
  return (
    <Banner icon="offline" message={message}>
      <Button small onClick={() => setOpen(true)}>
        {desk.showWho}
      </Button>
      {open && (
        <Sheet title={message} onClose={() => setOpen(false)}>
          {each}
        </Sheet>
      )}
    </Banner>
  );
}

/** What stands between this device and its next move. */
export function Banners() {
  const t = texts("shell").table;
  const session = useSession();
  const { table, mine, hosting } = session;
  if (table.stage !== "playing") return <SittingOut />;
  const absent = table.members.filter(
    ({ seat, connected, bot, stand_in }) => seat !== null && !connected && !bot && !stand_in,
  );
  const unseated = mine.length > 0 && mine.every(({ seat }) => seat === null);
  const replaced = mine.filter(({ stand_in }) => stand_in !== null);
  const standInNews = session.withoutBots ? t.outOfPlay : t.notices.stand_in;
  return (
    <>
      {unseated && (mine.some(({ playing }) => playing) ? <Banner icon="eye" message={t.nextGame} /> : <SittingOut />)}
      {replaced.map(({ id, name }) => (
        <Banner key={id} icon="bot" message={standInNews({ name: isolate(name) })}>
          <Button small onClick={() => session.send({ type: "take_back" }, id)}>
            {t.takeBack}
          </Button>
        </Banner>
      ))}
      {hosting && <Absences members={absent} />}
      <Delays />
    </>
  );
}
