import { TotemsLimits } from "../../generated/constants/totems-limits";
import { listOf } from "../../i18n/list";
import { texts } from "../../i18n/texts";
import { Fold, Segments } from "../../ui/fields";
import type { OptionsProps } from "../module";
import type { Totems } from "./scene";

/** Folded away, under a title that names whoever has one. */
export function HeadStart({ options, players, change }: Pick<OptionsProps<Totems>, "options" | "players" | "change">) {
  const t = texts("totems").options.headStart;
  const seated = players.slice(0, options.sides.length);
  const pieces = seated.map((_, seat) => options.head_start[seat] ?? 0);
  const favoured = seated.filter((_, seat) => pieces[seat] > 0).map(({ name }) => name);
  const choices = Array.from({ length: TotemsLimits.head_start + 1 }, (_, count) => ({
    value: count,
    label: t.pieces({ count }),
  }));
  return (
    <Fold title={favoured.length > 0 ? t.given({ names: listOf(favoured) }) : t.title}>
      <p class="note">{t.note}</p>
      {seated.map(({ name }, seat) => (
        <Segments
          key={seat}
          label={t.of({ name })}
          value={pieces[seat]}
          choices={choices}
          onChange={(count) => change({ head_start: pieces.map((old, other) => (other === seat ? count : old)) })}
        />
      ))}
    </Fold>
  );
}
