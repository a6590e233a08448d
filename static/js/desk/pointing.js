// Pointing at a mark lights up its sentence, and pointing at a sentence or figure outlines its marks.

import { cards } from "./cards.js";
import { copy, mark, nodes, scroller, sentenceNode } from "./copy.js";
import { element, refill, reveal } from "./dom.js";
import { goTo } from "./reviewing.js";
import { on, store } from "./store.js";

const DWELL_MS = 450;
const ROOM_PX = 4;

let pointedAt = [];
let dwell;

const figureOf = ({ points }) => [points[0]?.customdata].flat(2)[0] ?? null;

function lightSentence(index) {
  const figure = store.figures[index];
  mark("lit", figure ? [sentenceNode(figure), nodes.figures[index]] : []);
  clearTimeout(dwell);
  // The article stays put while a figure is being corrected.
  if (figure && store.picked === null)
    dwell = setTimeout(() => reveal(scroller, sentenceNode(figure), 60, "smooth"), DWELL_MS);
}

function outline({ node, plot }) {
  const standsFor = (index) => store.figures[index]?.restates ?? index;
  const wanted = (pointedAt.length ? pointedAt : [store.picked]).map(standsFor);
  const marks = plot?.figure.layout.meta.marks.filter(({ figure }) => wanted.includes(figure)) ?? [];
  refill(node.querySelector(".outlines"), marks, () =>
    marks.map(({ x, y, width, height }) => {
      const box = element("div", { class: "outline" });
      const sides = { left: x - ROOM_PX, top: y - ROOM_PX, width: width + 2 * ROOM_PX, height: height + 2 * ROOM_PX };
      for (const [side, pixels] of Object.entries(sides)) box.style[side] = `${pixels}px`;
      return box;
    }),
  );
}

function pointAt(target) {
  const own = target?.closest("[data-figure]");
  // With a figure picked, the pointer is on its way to some words, and the outline stays on that figure.
  const sentence = store.picked === null && target?.closest(".sentence");
  const figures = own ? [own] : sentence ? [...sentence.querySelectorAll("[data-figure]")] : [];
  pointedAt = figures.map((node) => Number(node.dataset.figure));
  cards.forEach(outline);
}

export function startPointing() {
  copy.addEventListener("pointerover", ({ target }) => pointAt(target));
  copy.addEventListener("pointerleave", () => pointAt(null));
  on("pick", () => pointAt(null));
  on("drawn", ({ card, container, isFirst }) => {
    outline(card);
    if (!isFirst) return;
    container.on("plotly_hover", (event) => lightSentence(figureOf(event)));
    container.on("plotly_unhover", () => lightSentence(null));
    container.on("plotly_click", (event) => figureOf(event) !== null && goTo(figureOf(event)));
  });
}
