import { BrainTrainLimits } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import { Fold, Segments, Select, Toggle } from "../../ui/fields";
import { range } from "../../workshop/lists";
import type { OptionsProps } from "../module";
import { offeredLanguages } from "./languages";
import type { BrainTrain } from "./scene";
import { StationList } from "./stations";
import { WordOptions } from "./word-options";
import { PATH } from "./workshop/kinds";

type Props = OptionsProps<BrainTrain>;

function named<T extends string>(names: Record<T, string>) {
  return (Object.keys(names) as T[]).map((value) => ({ value, label: names[value] }));
}

function numbered(values: number[], name: (value: number) => string = String) {
  return [...new Set(values)].sort((a, b) => a - b).map((value) => ({ value, label: name(value) }));
}

const MOST_SEGMENTS = 3;

function LanguageChoice({ options, preview, change }: Props) {
  const choices = offeredLanguages(options, preview).map(({ code, name }) => ({ value: code, label: name }));
  const Choice = choices.length > MOST_SEGMENTS ? Select : Segments;
  return (
    <Choice
      label={texts("brain-train").options.deck}
      value={options.language}
      choices={choices}
      onChange={(language) => change({ language })}
    />
  );
}

function CooperativeOptions({ options, change }: Props) {
  const t = texts("brain-train").options;
  return (
    <>
      <Segments
        label={t.gears}
        note={t.aboutGears}
        value={options.gears}
        choices={numbered([3, 4, 5, BrainTrainLimits.max_gears])}
        onChange={(gears) => change({ gears })}
      />
      <Segments
        label={t.hints}
        value={options.hints}
        choices={numbered(range(0, BrainTrainLimits.max_hints))}
        onChange={(hints) => change({ hints })}
      />
      <Toggle
        label={t.hourglass}
        note={t.aboutHourglass}
        checked={options.hourglass}
        onChange={(hourglass) => change({ hourglass })}
      />
      <Toggle
        label={t.spoken}
        note={t.aboutSpoken}
        checked={options.spoken}
        onChange={(spoken) => change({ spoken })}
      />
    </>
  );
}

function RefereeAndClocks({ options, change }: Props) {
  const t = texts("brain-train").options;
  const limit = (
    option: "hourglass_seconds" | "association_seconds" | "hint_seconds",
    label: string,
    usual: number[],
  ) => (
    <Select
      label={label}
      value={options[option]}
      choices={numbered([...usual, options[option]], (count) => t.seconds({ count }))}
      onChange={(seconds) => change({ [option]: seconds })}
    />
  );
  const racing = options.mode === "competitive";
  return (
    <Fold title={t.more}>
      <Segments
        label={t.referee}
        note={t.aboutReferee[options.referee]}
        value={options.referee}
        choices={named(t.referees)}
        onChange={(referee) => change({ referee })}
      />
      {(racing || options.hourglass) && limit("hourglass_seconds", t.hourglassSeconds, [15, 30, 45, 60, 90, 120, 180])}
      {racing && limit("association_seconds", t.associationSeconds, [0, 30, 60, 90, 180, 300])}
      {racing && limit("hint_seconds", t.hintSeconds, [0, 15, 30, 60, 120])}
    </Fold>
  );
}

export function Options(props: Props) {
  const t = texts("brain-train").options;
  const { options, preview, custom, change } = props;
  const path = preview?.path;
  return (
    <>
      <Segments
        label={t.mode}
        note={t.aboutMode[options.mode]}
        value={options.mode}
        choices={named(texts("brain-train").box.modes)}
        onChange={(mode) => change({ mode })}
      />
      <LanguageChoice {...props} />
      <WordOptions {...props} />
      <div>
        {!custom.includes(PATH) && (
          <Segments
            label={t.side}
            note={path ? `${pickText(path.name)}. ${path.printed ? t.printed : t.ownDesign}` : undefined}
            value={options.side}
            choices={named(t.sides)}
            onChange={(side) => change({ side })}
          />
        )}
        {path && (
          <Fold title={t.stations({ count: path.stations.length })}>
            <StationList path={path} />
          </Fold>
        )}
      </div>
      {options.mode === "cooperative" && <CooperativeOptions {...props} />}
      <RefereeAndClocks {...props} />
    </>
  );
}
