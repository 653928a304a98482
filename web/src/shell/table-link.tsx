import type { GameModule } from "../games/module";
import { translate } from "../i18n/language";
import { Icon } from "../ui/icon";
import { spacedCode } from "./names";

interface Props {
  href: string;
  code: string;
  game?: GameModule;
  onClick?(): void;
  children: string;
}

export function TableLink({ href, code, game, onClick, children }: Props) {
  return (
    <a class="ledger-link" href={href} onClick={onClick}>
      <span class="table-code">{spacedCode(code)}</span>
      <span class="grow">
        <b>{game && translate(game.text).name}</b>
        <span class="note">{children}</span>
      </span>
      <Icon name="next" />
    </a>
  );
}
