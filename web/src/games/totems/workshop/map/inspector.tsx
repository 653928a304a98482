import { tableName } from "../../table-names";
import { TotemsLimits } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import { Button } from "../../../../ui/button";
import { Fold } from "../../../../ui/fields";
import { NumberField } from "../../../../workshop/fields";
import { moved, replaced } from "../../../../workshop/lists";
import type { Point } from "../../board/geometry";
import { ArtField, artName } from "../art";
import type { BoardDoc, Editing, SceneryDoc } from "../model/document";
import { isRemovable, moveThing, placeOf, type Thing } from "../model/things";
import { layLanes, reshapeTable } from "../model/turntables";
import { SpaceFields } from "./space-fields";

const TURN_DEGREES = 15;

interface InspectorProps extends Editing {
  thing: Thing;
  onSelect(thing: Thing): void;
}

export function titleOf(board: BoardDoc, { list, index }: Thing): string {
  const { kinds, tools } = texts("totems-workshop");
  if (list === "spaces") return `${board.spaces[index].id} · ${kinds[board.spaces[index].kind ?? "plain"]}`;
  if (list === "scenery") return `${tools.scenery} ${index + 1} · ${artName(board.scenery[index].art)}`;
  return list === "corners" ? `${kinds.corner} ${index + 1}` : `${kinds.turntable} · ${tableName(index)}`;
}

function TurntableFields({ board, edit, thing: { index } }: InspectorProps) {
  const t = texts("totems-workshop");
  const { radius, lanes } = board.turntables[index];
  return (
    <>
      <p class="note">{t.aboutTable}</p>
      <div class="side-by-side narrow">
        <NumberField
          label={t.laneLength}
          value={lanes[0].length}
          min={1}
          max={TotemsLimits.lane_spaces}
          onChange={(length, gesture) => edit(layLanes(board, index, length), gesture)}
        />
        <NumberField
          label={t.radius}
          value={radius}
          min={100}
          max={999}
          onChange={(wanted, gesture) => edit(reshapeTable(board, index, { radius: wanted }), gesture)}
        />
      </div>
      <div class="buttons">
        {[-TURN_DEGREES, TURN_DEGREES].map((degrees) => (
          <Button key={degrees} small onClick={() => edit(reshapeTable(board, index, {}, degrees))}>
            {degrees < 0 ? t.turnLeft : t.turnRight}
          </Button>
        ))}
      </div>
    </>
  );
}

function SceneryFields({ board, edit, thing: { index }, onSelect }: InspectorProps) {
  const t = texts("totems-workshop");
  const item = board.scenery[index];
  const change = (changes: Partial<SceneryDoc>, gesture?: string) =>
    edit({ ...board, scenery: replaced(board.scenery, index, { ...item, ...changes }) }, gesture);

  function restack(to: number) {
    edit({ ...board, scenery: moved(board.scenery, index, to) });
    onSelect({ list: "scenery", index: to });
  }

  return (
    <>
      <div class="side-by-side narrow">
        <ArtField label={t.picture} value={item.art} onChange={(art) => change({ art })} />
        <NumberField
          label={t.size}
          value={item.size}
          min={16}
          max={TotemsLimits.longest_side}
          onChange={(size, gesture) => change({ size }, gesture)}
        />
      </div>
      <div class="buttons">
        <Button small icon="down" onClick={() => restack(0)}>
          {t.toBack}
        </Button>
        <Button small icon="up" onClick={() => restack(board.scenery.length - 1)}>
          {t.toFront}
        </Button>
      </div>
    </>
  );
}

const FIELDS = {
  spaces: SpaceFields,
  turntables: TurntableFields,
  scenery: SceneryFields,
  corners: () => <p class="note">{texts("totems-workshop").aboutCorner}</p>,
};

/** Everything about the selected thing, in ordinary controls. */
export function Inspector(props: InspectorProps & { onRemove(thing: Thing): void }) {
  const t = texts("totems-workshop");
  const { board, edit, thing, onRemove } = props;
  const Fields = FIELDS[thing.list];
  const at = placeOf(board, thing);
  return (
    <>
      <Fields {...props} />
      <Fold title={t.position}>
        <div class="side-by-side narrow">
          {[board.width, board.height].map((length, axis) => (
            <NumberField
              key={axis}
              label={t.axes[axis]}
              value={at[axis]}
              min={0}
              max={length}
              onChange={(to, gesture) => edit(moveThing(board, thing, replaced(at, axis, to) as Point), gesture)}
            />
          ))}
        </div>
      </Fold>
      {isRemovable(board, thing) && (
        <Button small icon="bin" onClick={() => onRemove(thing)}>
          {t.remove}
        </Button>
      )}
    </>
  );
}
