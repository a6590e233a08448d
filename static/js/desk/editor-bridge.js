// What the chart editor may use of this page.

import { queue, send, submit } from "./saving.js";
import { chartOf, on, page, store } from "./store.js";

function labelOf({ op, chart, ...changes }) {
  return `Change the ${Object.keys(changes).join(", ")} of “${chartOf(chart)?.headline}”`;
}

const desk = {
  articleId: page.article,
  get revision() {
    return store.state.revision;
  },
  get trouble() {
    return queue.trouble;
  },
  get refusal() {
    return queue.refusal;
  },
  chart: chartOf,
  send: (edit) => send(edit, labelOf(edit)),
  onChange: (listener) => on("state saving", listener),
  undo: () => submit({ direction: "undo" }),
  redo: () => submit({ direction: "redo" }),
};

export async function openEditor(key) {
  const { openChartEditor } = await import("../chart-editor/editor.js");
  openChartEditor(desk, key);
}
