import { TotemsLimits, type TotemsSideTheme } from "../../../generated/protocol";
import { FALLBACK_LANGUAGE, pickText } from "../../../i18n/language";
import { texts } from "../../../i18n/texts";
import { BilingualField, ColourField, NumberField } from "../../../workshop/fields";
import { replaced } from "../../../workshop/lists";
import { ArtField } from "./art";
import { LandscapeColours } from "./landscape-colours";
import type { Editing, ThemeDoc } from "./model/document";

function SideCard({
  side,
  onChange,
}: {
  side: TotemsSideTheme;
  onChange(side: TotemsSideTheme, gesture?: string): void;
}) {
  const t = texts("totems-workshop");
  const series = (key: "pawn_art" | "piece_art", label: (values: { number: number }) => string) =>
    side[key].map((name, index) => (
      <ArtField
        key={index}
        label={label({ number: index + 1 })}
        value={name}
        onChange={(art) => onChange({ ...side, [key]: replaced(side[key], index, art) })}
      />
    ));
  return (
    <section class="card stack">
      <h2>{pickText(side.name) || t.side.name}</h2>
      {(["name", "building", "captive"] as const).map((key) => (
        <BilingualField
          key={key}
          label={t.side[key]}
          value={side[key]}
          onChange={(value, gesture) => onChange({ ...side, [key]: value }, gesture)}
        />
      ))}
      <div class="tt-gallery">
        {series("pawn_art", t.pawn)}
        {series("piece_art", t.piece)}
        <ArtField
          label={t.captive}
          value={side.captive_art}
          onChange={(art) => onChange({ ...side, captive_art: art })}
        />
      </div>
    </section>
  );
}

export function ThemePanel({ board, edit }: Editing) {
  const t = texts("totems-workshop");
  const { theme } = board;
  const [firstName, secondName] = theme.sides.map(({ name }) => pickText(name, FALLBACK_LANGUAGE));
  // The legs' own colours take the place of the theme's one road colour.
  const colours = board.roads ? (["ground", "ink"] as const) : (["ground", "road", "ink"] as const);
  const change = (changes: Partial<ThemeDoc>, gesture?: string) =>
    edit({ ...board, theme: { ...theme, ...changes } }, gesture);
  return (
    <>
      <div class="bench-columns">
        <section class="card stack">
          <BilingualField
            label={t.name}
            value={board.name}
            onChange={(name, gesture) => edit({ ...board, name }, gesture)}
          />
          <div class="side-by-side narrow">
            {(["width", "height"] as const).map((key) => (
              <NumberField
                key={key}
                label={t[key]}
                value={board[key]}
                min={TotemsLimits.shortest_side}
                max={TotemsLimits.longest_side}
                onChange={(length, gesture) => edit({ ...board, [key]: length }, gesture)}
              />
            ))}
          </div>
        </section>
        <section class="card stack">
          <div class="side-by-side narrow">
            {colours.map((key) => (
              <ColourField
                key={key}
                label={t.colours[key]}
                value={theme[key]}
                onChange={(colour, gesture) => change({ [key]: colour }, gesture)}
              />
            ))}
          </div>
          <LandscapeColours board={board} edit={edit} />
          <div class="tt-gallery">
            {(Object.keys(theme.art) as (keyof ThemeDoc["art"])[]).map((key) => (
              <ArtField
                key={key}
                label={t.kinds[key]}
                value={theme.art[key]}
                onChange={(art) => change({ art: { ...theme.art, [key]: art } })}
              />
            ))}
          </div>
        </section>
      </div>
      {firstName === secondName && <p class="problem">{t.sameNames}</p>}
      <div class="bench-columns">
        {theme.sides.map((side, index) => (
          <SideCard
            key={index}
            side={side}
            onChange={(changed, gesture) => change({ sides: replaced(theme.sides, index, changed) }, gesture)}
          />
        ))}
      </div>
    </>
  );
}
