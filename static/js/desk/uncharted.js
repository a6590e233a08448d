// The figures that no chart shows, with the reason for each.

import { KINDS, bringIn } from "./correcting.js";
import { button, byId, element, refill } from "./dom.js";
import { goTo } from "./reviewing.js";
import { on, store } from "./store.js";
import { sentenceOf, sentenceRange, spaceAfter, textOf } from "./words.js";

const WORDS_AROUND = 5;

export const bringInLabel = ({ code }) =>
  ({ impossible: "Fix the value", restates: "Chart this instead" })[code] ?? "Chart it";

const explained = ({ code, explanation: { clause, clues } }) =>
  element("p", { class: "hint" }, `${KINDS[code][0]}: `, element("em", {}, clues.join(", ")), `, in “${clause}”`);

const space = (word) => (word >= 0 && spaceAfter(word) ? " " : "");

function row(entry) {
  const figure = store.figures[entry.figure];
  const [first, last] = figure.words;
  const [opens, closes] = sentenceRange(sentenceOf(first));
  const [from, to] = [Math.max(opens, first - WORDS_AROUND), Math.min(closes, last + WORDS_AROUND)];
  const quote = element(
    "button",
    { type: "button", class: "uncharted-quote", click: () => goTo(figure.index) },
    `${from > opens ? "…" : ""}${textOf([from, first - 1])}${space(first - 1)}`,
    element("strong", {}, figure.reads),
    `${space(last)}${textOf([last + 1, to])}${to < closes ? "…" : ""}`,
  );
  const words = element(
    "div",
    {},
    quote,
    element("p", { class: "hint" }, entry.reason),
    entry.explanation && explained(entry),
  );
  return element(
    "li",
    {},
    words,
    button(bringInLabel(entry), () => bringIn(store.figures[entry.figure])),
  );
}

function draw({ uncharted, text_digest }) {
  const fold = byId("uncharted");
  fold.hidden = !uncharted.length;
  fold.querySelector("[data-count]").textContent = uncharted.length;
  refill(fold.querySelector("ul"), [uncharted, text_digest], () => uncharted.map(row));
}

export const startUncharted = () => on("state", draw);
