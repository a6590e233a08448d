// The grips at the ends of the picked figure's spans.

import { copy, nodes, paintRole, wordAt } from "./copy.js";
import { assign } from "./correcting.js";
import { element } from "./dom.js";
import { ROLES, on, pickedFigure, select } from "./store.js";
import { trimmed } from "./words.js";

const handles = ROLES.flatMap((role) =>
  [0, 1].map((end) => {
    const node = element("span", {
      class: `handle role-${role} ${end ? "at-end" : "at-start"}`,
      "aria-hidden": "true",
    });
    node.addEventListener("pointerdown", (event) => drag(event, { role, end, node }));
    return { role, end, node };
  }),
);

function place() {
  for (const { role, end, node } of handles) {
    const word = nodes.words[pickedFigure()?.[role]?.words?.[end]];
    if (!word) node.remove();
    else if (node.parentNode !== word) word.append(node);
  }
}

function drag(event, { role, end, node }) {
  event.preventDefault();
  select(null);
  const figure = pickedFigure();
  const before = figure[role].words;
  const range = [...before];
  // A span stays on its own side of the figure.
  const [lowest, highest] = before[0] > figure.words[1] ? [figure.words[1] + 1, Infinity] : [0, figure.words[0] - 1];
  const dragging = new AbortController();
  const listen = (name, listener) => copy.addEventListener(name, listener, { signal: dragging.signal });
  copy.setPointerCapture(event.pointerId);
  copy.classList.add("dragging");

  listen("pointermove", (move) => {
    const word = wordAt(move, end);
    if (word === null) return;
    range[end] = end ? Math.max(range[0], Math.min(word, highest)) : Math.min(range[1], Math.max(word, lowest));
    paintRole(role, range);
    nodes.words[range[end]].append(node);
  });
  listen("pointerup", () => String(trimmed(range)) !== String(trimmed(before)) && assign(role, trimmed(range)));
  listen("lostpointercapture", ({ target }) => {
    if (target !== copy) return;
    dragging.abort();
    copy.classList.remove("dragging");
    paintRole(role, pickedFigure()?.[role]?.words);
    place();
  });
}

export const startHandles = () => on("figures pick", place);
