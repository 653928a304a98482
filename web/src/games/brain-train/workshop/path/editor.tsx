import { useState } from "preact/hooks";
import { BrainTrainLimits, type BrainTrainMode } from "../../../../generated/protocol";
import { texts } from "../../../../i18n/texts";
import { Button } from "../../../../ui/button";
import { Segments } from "../../../../ui/fields";
import { tell } from "../../../../ui/messages";
import type { EditorProps } from "../../../../workshop/craft";
import { Faults } from "../../../../workshop/faults";
import { BilingualField } from "../../../../workshop/fields";
import { choicesOf, moved, replaced, without } from "../../../../workshop/lists";
import { StationList } from "../../stations";
import { wordRule } from "../../rule-wording";
import { inMode, type PathDoc } from "./document";
import { StationSheet } from "./station-sheet";
import { ruleOf, type Station } from "./vocabulary";

type Props = EditorProps<PathDoc, unknown>;

const NEW_STATION: Station = { when: "association", effect: "require", trait: "noun" };

function Stations({ doc, edit }: Props) {
  const t = texts("brain-train-workshop").path;
  const { stations } = doc;
  const [open, setOpen] = useState<number | null>(null);
  const change = (changed: Station[]) => edit({ ...doc, stations: changed });

  function add() {
    change([...stations, NEW_STATION]);
    setOpen(stations.length);
  }

  return (
    <>
      <ol class="ledger" aria-label={t.stations}>
        {stations.map((station, index) => (
          <li key={index} class="station-row">
            <button type="button" title={t.editStation} onClick={() => setOpen(index)}>
              <span class="plate">{index + 1}</span> <span>{wordRule(ruleOf(station))}</span>
            </button>
            <Button
              kind="quiet"
              icon="up"
              label={t.moveUp({ number: index + 1 })}
              disabled={index === 0}
              onClick={() => change(moved(stations, index, index - 1))}
            />
            <Button
              kind="quiet"
              icon="bin"
              label={t.remove({ number: index + 1 })}
              disabled={stations.length === 1}
              onClick={() => change(without(stations, index))}
            />
          </li>
        ))}
      </ol>
      <Button icon="plus" disabled={stations.length >= BrainTrainLimits.most_stations} onClick={add}>
        {t.addStation}
      </Button>
      {open !== null && stations[open] && (
        <StationSheet
          index={open}
          station={stations[open]}
          mode={doc.mode}
          onChange={(station) => change(replaced(stations, open, station))}
          onClose={() => setOpen(null)}
        />
      )}
    </>
  );
}

export function PathEditor(props: Props) {
  const t = texts("brain-train-workshop").path;
  const options = texts("brain-train").options;
  const { doc, edit, checked, simulator } = props;

  function changeMode(mode: BrainTrainMode) {
    const card = inMode(doc, mode);
    const count = card.stations.filter(({ original }) => original).length;
    if (count > 0) tell(t.gearsGone({ count }));
    edit(card);
  }

  return (
    <div class="bench-columns">
      <section class="card stack">
        <BilingualField label={t.name} value={doc.name} onChange={(name, gesture) => edit({ ...doc, name }, gesture)} />
        <div class="side-by-side">
          <Segments
            label={options.mode}
            value={doc.mode}
            choices={choicesOf(["cooperative", "competitive"] as const, (mode) => texts("brain-train").box.modes[mode])}
            onChange={changeMode}
          />
          <Segments
            label={options.side}
            value={doc.side}
            choices={choicesOf(["normal", "hard"] as const, (side) => options.sides[side])}
            onChange={(side) => edit({ ...doc, side })}
          />
        </div>
        <h2>{t.stations}</h2>
        <Faults faults={checked?.faults} />
        <Stations {...props} />
      </section>
      {simulator}
    </div>
  );
}

export function PathPreview({ doc }: { doc: PathDoc }) {
  return <StationList path={{ ...doc, printed: false, stations: doc.stations.map(ruleOf) }} />;
}
