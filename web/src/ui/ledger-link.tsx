import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

interface Props {
  href: string;
  class?: string;
  /** Stands before the text. */
  lead?: ComponentChildren;
  onClick?(): void;
  children: ComponentChildren;
}

/** A row that leads to another page. */
export function LedgerLink({ href, class: extra = "", lead, onClick, children }: Props) {
  return (
    <a class={`ledger-link ${extra}`} href={href} onClick={onClick}>
      {lead}
      <span class="grow">{children}</span>
      <Icon name="next" />
    </a>
  );
}
