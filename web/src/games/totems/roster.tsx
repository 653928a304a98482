import { translate } from "../../i18n/language";
import { Icon } from "../../ui/icon";
import type { Player } from "../module";
import { Building } from "./building";
import { Picture } from "./pictures";
import { paintClass, pawnArt, sideOf } from "./seats";
import { words } from "./text";
import type { Pawn, Setup } from "./types";

interface RosterProps {
  setup: Setup;
  players: Player[];
  pawns: Pawn[];
  /** The seat to mark. */
  current: number | null;
}

function Standing({ setup, player, pawn, seat }: { setup: Setup; player: Player; pawn: Pawn; seat: number }) {
  const t = words();
  const side = sideOf(setup, seat);
  const spoken = [
    translate(side.name),
    t.pieces(pawn.pieces),
    t.cardsHeld(pawn.cards),
    pawn.captive && t.bringingHome(translate(side.captive)),
    pawn.misses_turn && t.willMissTurn,
  ];
  return (
    <>
      <Picture name={pawnArt(setup, seat)} />
      <b class="tt-name">
        {!player.connected && !player.bot && <Icon name="offline" label={t.offline} />}
        {player.name}
      </b>
      <span class="visually-hidden">{spoken.filter(Boolean).join(", ")}</span>
      <span class="tt-holdings" aria-hidden="true">
        {pawn.captive ? <Picture name={side.captive_art} /> : `${pawn.pieces}/${side.piece_art.length}`}
        <span class="tt-backs">
          {Array.from({ length: pawn.cards }, (_, index) => (
            <i key={index} />
          ))}
        </span>
        {pawn.misses_turn && <Icon name="pause" />}
      </span>
      <Building side={side} pieces={pawn.pieces} />
    </>
  );
}

/** Who is playing, and how far each has got. */
export function Roster({ setup, players, pawns, current }: RosterProps) {
  return (
    <ul class="tt-roster" aria-label={words().players}>
      {pawns.map((pawn, seat) => (
        <li key={seat} class={paintClass(setup, seat)} aria-current={seat === current}>
          <Standing setup={setup} player={players[seat]} pawn={pawn} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
