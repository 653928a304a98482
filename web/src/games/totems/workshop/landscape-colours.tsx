import { texts } from "../../../i18n/texts";
import { ColourField } from "../../../workshop/fields";
import { replaced } from "../../../workshop/lists";
import type { Editing } from "./model/document";

function legName(leg: number, legs: number): string {
  const t = texts("totems-workshop").colours;
  if (leg === legs - 1) return t.home;
  return leg === legs - 2 ? t.toCentre : t.toPiece({ number: leg + 1 });
}

/** The colours of each leg's road and of each land, on a board that has them. */
export function LandscapeColours({ board, edit }: Editing) {
  const { roads = [], lands = [] } = board;
  if (roads.length + lands.length === 0) return null;
  return (
    <div class="side-by-side narrow">
      {roads.map((road, leg) => (
        <ColourField
          key={`road ${leg}`}
          label={legName(leg, roads.length)}
          value={road}
          onChange={(colour, gesture) => edit({ ...board, roads: replaced(roads, leg, colour) }, gesture)}
        />
      ))}
      {lands.map((land, index) => (
        <ColourField
          key={`land ${index}`}
          label={texts("totems-workshop").colours.land({ number: index + 1 })}
          value={land.colour}
          onChange={(colour, gesture) =>
            edit({ ...board, lands: replaced(lands, index, { ...land, colour }) }, gesture)
          }
        />
      ))}
    </div>
  );
}
