import { useStore } from "../device/store";
import { texts } from "../i18n/texts";
import { record } from "../record/record";
import { useSession } from "./session";
import { StartButton } from "./start-button";

/** The nearest achievement that this device has not won. The host sets it up and starts with one tap. */
export function NextGoal() {
  const { game, table, hosting, playerCount } = useSession();
  const played = useStore(record).filter((recorded) => recorded.game === table.game);
  const earned = played.flatMap(({ summary, seats = null }) => game.achievements?.earned(summary, seats) ?? []);
  const custom = table.content.map(({ kind }) => kind);
  const goal = game.nextGoal?.(earned, { options: table.options, custom, players: playerCount });
  if (!goal || !hosting) return null;
  return <StartButton changes={goal.changes}>{texts("shell").table.nextGoal(goal)}</StartButton>;
}
