import { robotOf } from "../characters/face";
import { displayName } from "../shell/names";
import { useSession } from "../table/session";
import { Avatar } from "../ui/avatar";
import { remarkOf } from "./remarks";

/** After a game, one of its bots has its say: a winner, if there is one. */
export function PartingWord() {
  const { table, gamesPlayed } = useSession();
  const finished = table.history.at(-1);
  const bots = (finished?.players ?? []).flatMap((player, seat) => {
    const robot = robotOf(player);
    return robot ? [{ robot, name: displayName(player), won: finished!.winners.includes(seat) }] : [];
  });
  const speaker = bots.find(({ won }) => won) ?? bots.at(0);
  if (!speaker) return null;
  return (
    <p class="parting-word">
      <Avatar name={speaker.name} face={speaker.robot} paint="blue" />
      <span>
        <b>{speaker.name}</b> {remarkOf(speaker.robot, speaker.won ? "won" : "lost", gamesPlayed)}
      </span>
    </p>
  );
}
