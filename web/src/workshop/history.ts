const STEPS_KEPT = 200;

export interface History<Doc> {
  past: Doc[];
  doc: Doc;
  future: Doc[];
  gesture?: string;
}

export function begin<Doc>(doc: Doc): History<Doc> {
  return { past: [], doc, future: [] };
}

export function record<Doc>(history: History<Doc>, doc: Doc, gesture?: string): History<Doc> {
  if (doc === history.doc) return history;
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.doc].slice(-STEPS_KEPT);
  return { past, doc, future: [], gesture };
}

export function undo<Doc>(history: History<Doc>): History<Doc> {
  const { past, doc, future } = history;
  return past.length === 0 ? history : { past: past.slice(0, -1), doc: past.at(-1)!, future: [doc, ...future] };
}

export function redo<Doc>(history: History<Doc>): History<Doc> {
  const { past, doc, future } = history;
  return future.length === 0 ? history : { past: [...past, doc], doc: future[0], future: future.slice(1) };
}
