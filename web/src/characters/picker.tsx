import { usualCharacter } from "../device/tables";
import type { Character } from "../generated/protocol";
import { texts } from "../i18n/texts";
import type { Member } from "../protocol/messages";
import { useSession } from "../table/session";
import { Avatar } from "../ui/avatar";
import { ANIMALS } from "./animals";

const CHARACTERS = Object.keys(ANIMALS) as Character[];

/** Another member's character is offered only once all are taken, as they are in a class. */
export function CharacterPicker({ member }: { member: Member }) {
  const t = texts("shell").characters;
  const session = useSession();
  const taken = session.table.members.filter(({ id }) => id !== member.id).map(({ character }) => character);
  const allTaken = CHARACTERS.every((character) => character === member.character || taken.includes(character));

  async function pick(character: Character) {
    const picked = await session.send({ type: "pick_character", character }, member.id);
    if (picked && member.id === session.mine[0].id) usualCharacter.set(character);
  }

  return (
    <div class="character-picker" role="group" aria-label={t.yours}>
      {CHARACTERS.map((character) => (
        <button
          key={character}
          type="button"
          aria-label={t.animals[character]}
          aria-pressed={character === member.character}
          disabled={!allTaken && character !== member.character && taken.includes(character)}
          onClick={() => void pick(character)}
        >
          <Avatar name="" face={character} paint={session.paintOf(member)} />
        </button>
      ))}
    </div>
  );
}
