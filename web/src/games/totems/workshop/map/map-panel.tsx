import { useMemo, useState } from "preact/hooks";
import { TotemsLimits } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import type { Refusal } from "../../../../protocol/messages";
import { explainFault } from "../../../../shell/explain";
import { Button } from "../../../../ui/button";
import { Segments, Select } from "../../../../ui/fields";
import { announce, complain } from "../../../../ui/messages";
import { Faults } from "../../../../workshop/faults";
import { choicesOf } from "../../../../workshop/lists";
import type { Point } from "../../board/geometry";
import { ArtSheet } from "../art";
import type { BoardDoc, Editing } from "../model/document";
import { blemishesOf } from "../model/looks";
import { rounded } from "../model/points";
import { stepOf } from "../model/roads";
import { addRoundabout, hasRoomForRoundabout } from "../model/roundabout";
import { placeOf, removeThing, thingsIn, type Thing } from "../model/things";
import { addTable } from "../model/turntables";
import { Blemishes } from "./blemishes";
import { Canvas } from "./canvas";
import { Inspector, titleOf } from "./inspector";
import { TAPS, TOOLS, type Tool } from "./tools";
import { useMapCamera } from "./use-map-camera";

const NEW_SCENERY_SIZE = 128;

function culpritOf({ values }: Refusal, board: BoardDoc): Thing | null {
  const thing: Thing = values?.turntable
    ? { list: "turntables", index: Number(values.turntable) - 1 }
    : { list: "spaces", index: board.spaces.findIndex(({ id }) => id === values?.space) };
  return board[thing.list][thing.index] ? thing : null;
}

/** The way to any thing without pointing at it. */
function ThingList(props: { board: BoardDoc; selected: Thing | null; onSelect(thing: Thing | null): void }) {
  const t = texts("totems-workshop");
  const { board, selected } = props;
  const keyOf = (thing: Thing | null) => (thing ? `${thing.list} ${thing.index}` : "");
  const things = [null, ...thingsIn(board, "spaces", "turntables", "corners", "scenery")];
  return (
    <Select
      label={t.selected}
      value={keyOf(selected)}
      choices={things.map((thing) => ({ value: keyOf(thing), label: thing ? titleOf(board, thing) : t.nothing }))}
      onChange={(key) => props.onSelect(things.find((thing) => keyOf(thing) === key)!)}
    />
  );
}

export function MapPanel({ board, edit, faults }: Editing & { faults: Refusal[] }) {
  const t = texts("totems-workshop");
  const view = useMapCamera(board);
  const step = useMemo(() => stepOf(board), [board]);
  const blemishes = useMemo(() => blemishesOf(board, step), [board, step]);
  const [tool, setTool] = useState<Tool>(board.spaces.length > 1 ? "select" : "add");
  const [chosen, select] = useState<Thing | null>(board.spaces.length > 1 ? null : { list: "spaces", index: 0 });
  const [addingScenery, setAddingScenery] = useState(false);
  const selected = chosen && board[chosen.list][chosen.index] ? chosen : null;

  function tap(at: Point, on: Thing | null) {
    const outcome = TAPS[tool]({ board, step, selected, at, on });
    if (outcome.limit) complain(t.limits[outcome.limit]({ limit: TotemsLimits[outcome.limit] }));
    if (outcome.selected) announce(titleOf(outcome.board, outcome.selected));
    edit(outcome.board);
    select(outcome.selected);
  }

  /** Selects a thing, with a tool that can move it. */
  function take(thing: Thing | null) {
    select(thing);
    if (thing && (thing.list !== "spaces" || tool === "scenery"))
      setTool(thing.list === "scenery" ? "scenery" : "select");
  }

  function show(thing: Thing | null) {
    take(thing);
    if (thing) view.reveal(placeOf(board, thing));
  }

  function place(list: Thing["list"], changed: BoardDoc) {
    edit(changed);
    take({ list, index: changed[list].length - 1 });
    view.scrollTo();
  }

  function addScenery(art: string) {
    place("scenery", {
      ...board,
      scenery: [...board.scenery, { art, at: rounded(view.middle), size: NEW_SCENERY_SIZE }],
    });
  }

  function remove(thing: Thing) {
    announce(t.removed({ thing: titleOf(board, thing) }));
    edit(removeThing(board, thing));
    select(null);
  }

  /** It goes on from the selected space if that is a road's end, and its own end is selected to draw on from. */
  function layRoundabout() {
    const end = selected?.list === "spaces" ? board.spaces[selected.index] : undefined;
    place("spaces", addRoundabout(board, view.middle, end?.next.length === 0 ? end.id : undefined));
  }

  function showButton(culprit: Thing | null) {
    function goThere() {
      show(culprit);
      view.scrollTo();
    }
    return culprit && <Button small icon="eye" label={t.show({ thing: titleOf(board, culprit) })} onClick={goThere} />;
  }

  return (
    <div class="tt-map-panel">
      <div class="stack tt-unlabelled">
        <Segments label={t.tool} value={tool} choices={choicesOf(TOOLS, (name) => t.tools[name])} onChange={setTool} />
        <Canvas
          board={board}
          edit={edit}
          view={view}
          step={step}
          tool={tool}
          selected={selected}
          faulty={faults.flatMap((fault) => culpritOf(fault, board) ?? [])}
          warning={faults[0] && explainFault(faults[0])}
          onTap={tap}
          onSelect={select}
          onRemove={remove}
        />
        <p class="note">{t.aboutTools[tool]}</p>
        <p id="tt-map-keys" class="note tt-map-keys">
          {t.keys}
        </p>
      </div>
      <div class="stack">
        <section class="card stack">
          <ThingList board={board} selected={selected} onSelect={show} />
          {selected && <Inspector board={board} edit={edit} thing={selected} onSelect={take} onRemove={remove} />}
        </section>
        <Faults faults={faults} action={(fault) => showButton(culpritOf(fault, board))} />
        <Blemishes board={board} blemishes={blemishes} action={showButton} />
        <div class="buttons">
          <Button icon="plus" disabled={!hasRoomForRoundabout(board)} onClick={layRoundabout}>
            {t.addRoundabout}
          </Button>
          <Button
            icon="plus"
            disabled={board.turntables.length >= TotemsLimits.turntables}
            onClick={() => place("turntables", addTable(board, view.middle))}
          >
            {t.addTable}
          </Button>
          <Button
            icon="plus"
            disabled={board.scenery.length >= TotemsLimits.scenery}
            onClick={() => setAddingScenery(true)}
          >
            {t.addScenery}
          </Button>
        </div>
        <p class="note">{t.goal}</p>
      </div>
      {addingScenery && <ArtSheet title={t.addScenery} onPick={addScenery} onClose={() => setAddingScenery(false)} />}
    </div>
  );
}
