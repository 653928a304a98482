import { useLayoutEffect, useRef, useState, type Dispatch, type StateUpdater } from "preact/hooks";
import { texts } from "../i18n/texts";
import { ReactionButtons } from "../show/reaction-buttons";
import { Button } from "../ui/button";
import { Segments } from "../ui/fields";
import { Form } from "../ui/form";
import { isolate } from "../ui/isolate";
import { noticeOf } from "./commentary";
import { useSession } from "./session";

/** The draft is its owner's to keep, so that closing the chat does not lose it. */
export function Chat({ draft, setDraft }: { draft: string; setDraft: Dispatch<StateUpdater<string>> }) {
  const t = texts("shell").table;
  const session = useSession();
  const { mine, state } = session;
  const [speakerId, setSpeakerId] = useState<number | null>(null);
  const off = session.table.chat_off;
  const speaker = off ? undefined : (mine.find(({ id }) => id === speakerId) ?? mine.at(0));
  const lines = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => lines.current!.scrollTo(0, lines.current!.scrollHeight), [state.chat]);

  async function say() {
    const sent = await session.send({ type: "chat", text: draft }, speaker!.id);
    if (sent) setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
  }

  return (
    <>
      <ReactionButtons />
      <ol ref={lines} class="chat" tabIndex={0} aria-label={t.chat}>
        {state.chat.map((line, index) =>
          line.notice ? (
            <li key={index} class="note centred">
              {noticeOf(line, session)}
            </li>
          ) : (
            <li key={index} class={mine.some(({ id }) => id === line.member) ? "chat-line own" : "chat-line"}>
              <b>{isolate(line.name)}</b> {isolate(line.text)}
            </li>
          ),
        )}
      </ol>
      {off && <p class="note centred">{texts("shell").refusals.chat_off}</p>}
      {speaker && mine.length > 1 && (
        <Segments
          label={t.speaker}
          value={speaker.id}
          choices={mine.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={setSpeakerId}
        />
      )}
      {speaker && (
        <Form class="entry" onSubmit={say}>
          <input
            dir="auto"
            class="input"
            autocomplete="off"
            enterKeyHint="send"
            aria-label={t.message}
            placeholder={t.message}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button kind="primary" icon="send" label={t.send} submit />
        </Form>
      )}
    </>
  );
}
