import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { translate } from "../i18n/language";
import { Button } from "./button";
import { Icon } from "./icon";
import { text } from "./text";

interface GuardProps {
  /** Whose secret it is. */
  name: string;
  /** On a device with one seat there is nothing to guard. */
  shared: boolean;
  children: ComponentChildren;
}

/** The "pass to" cover. Its children are not in the page until their owner asks. Change its `key` to close it. */
export function Guard({ name, shared, children }: GuardProps) {
  const t = translate(text);
  const [openFor, setOpenFor] = useState<string | null>(null);
  if (!shared) return <>{children}</>;
  if (openFor === name) {
    return (
      <>
        {children}
        <Button kind="quiet" small icon="lock" onClick={() => setOpenFor(null)}>
          {t.hide}
        </Button>
      </>
    );
  }
  return (
    <div class="guard">
      <Icon name="lock" />
      <p class="guard-title">{t.passTo(name)}</p>
      <p>{t.lookAway}</p>
      <Button kind="primary" onClick={() => setOpenFor(name)}>
        {t.itIsMe(name)}
      </Button>
    </div>
  );
}
