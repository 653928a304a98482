import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** A form that ignores Enter and its button while the last submission is unanswered. */
export function Form(props: { class?: string; onSubmit(): unknown; children: ComponentChildren }) {
  const busy = useRef(false);
  async function submit(event: Event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    try {
      await props.onSubmit();
    } finally {
      busy.current = false;
    }
  }
  return (
    <form class={props.class} onSubmit={submit}>
      {props.children}
    </form>
  );
}
