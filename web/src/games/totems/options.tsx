import type { TotemsOptions } from "../../generated/protocol";
import { pickText } from "../../i18n/language";
import { texts } from "../../i18n/texts";
import { Segments, Select, Toggle } from "../../ui/fields";
import type { OptionsProps } from "../module";
import { HeadStart } from "./head-start";
import type { Totems } from "./scene";
import { ThemeSelect } from "./theme-choice";
import { BOARD } from "./workshop/kinds";

export function Options({ options, preview, custom, players, change }: OptionsProps<Totems>) {
  const t = texts("totems").options;
  const board = preview.boards.find(({ id }) => id === options.board);
  const sides = preview.sides.map((name, value) => ({ value, label: pickText(name) }));

  function chooseSide(seat: number, side: number) {
    const chosen: TotemsOptions["sides"] = [...options.sides];
    chosen[seat] = side;
    change({ sides: chosen });
  }

  return (
    <div class="stack">
      {!custom.includes(BOARD) && (
        <Select
          label={t.board}
          value={options.board}
          choices={preview.boards.map(({ id, name }) => ({ value: id, label: pickText(name) }))}
          note={board?.own_design ? t.ownDesign : undefined}
          onChange={(id) => change({ board: id })}
        />
      )}
      <ThemeSelect themes={preview.themes} value={options.theme} onChange={(theme) => change({ theme })} />
      {players.slice(0, options.sides.length).map((player, seat) => (
        <Segments
          key={seat}
          label={t.sideOf({ name: player.name })}
          value={options.sides[seat]}
          choices={sides}
          onChange={(side) => chooseSide(seat, side)}
        />
      ))}
      <HeadStart options={options} players={players} change={change} />
      <Toggle
        label={t.oneDieFirst}
        note={t.oneDieFirstNote}
        checked={options.one_die_first}
        onChange={(on) => change({ one_die_first: on })}
      />
      <Toggle
        label={t.oneDieHome}
        note={t.oneDieHomeNote}
        checked={options.one_die_home}
        onChange={(on) => change({ one_die_home: on })}
      />
    </div>
  );
}
