import { REACTION_ART } from "../characters/reaction-art";
import type { Reaction } from "../generated/protocol";
import { texts } from "../i18n/texts";
import { useSession } from "../table/session";
import { Button } from "../ui/button";

const REACTIONS = Object.keys(REACTION_ART) as Reaction[];

export function ReactionPicture({ reaction }: { reaction: Reaction }) {
  const Drawing = REACTION_ART[reaction];
  return (
    <svg class="reaction-picture" viewBox="0 0 48 48" aria-hidden="true">
      <Drawing />
    </svg>
  );
}

export function ReactionButtons() {
  const t = texts("shell").reactions;
  const session = useSession();
  if (session.table.chat_off) return null;
  const react = async (reaction: Reaction) => session.accepted(await session.connection.react(reaction));
  return (
    <div class="reaction-buttons" role="group" aria-label={t.send}>
      <span class="note" aria-hidden="true">
        {t.send}
      </span>
      {REACTIONS.map((reaction) => (
        <Button key={reaction} kind="quiet" label={t.names[reaction]} onClick={() => react(reaction)}>
          <ReactionPicture reaction={reaction} />
        </Button>
      ))}
    </div>
  );
}
