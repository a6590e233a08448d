// Going from figure to figure: in reading order, or through the review queue.

import { focusPicked, revealWord } from "./copy.js";
import { openMenu } from "./menu.js";
import { send } from "./saving.js";
import { inReadingOrder, pick, pickedFigure, reviewQueue, store } from "./store.js";
import { announce, toast } from "./toast.js";
import { counted, factOf } from "./wording.js";

export function goTo(index) {
  pick(index);
  focusPicked();
  const figure = pickedFigure();
  if (!figure) return;
  revealWord(figure.words[0]);
  announce(`${figure.reads}. Whole: ${figure.whole?.reads ?? "none"}. Part: ${figure.part?.reads ?? "none"}.`);
}

export function stepFigure(step) {
  const order = inReadingOrder().map(({ index }) => index);
  const at = order.indexOf(store.picked);
  if (order.length) goTo(order.at(at < 0 ? Math.min(step, 0) : (at + step) % order.length));
}

/** From a figure that is still in the queue this skips on; from any other it goes to the least confident. */
export function reviewNext() {
  const waiting = reviewQueue().map(({ index }) => index);
  if (waiting.length) return goTo(waiting[(waiting.indexOf(store.picked) + 1) % waiting.length]);
  goTo(null);
  toast("Nothing is left to check.");
}

export function accept(indexes) {
  const patches = Object.fromEntries(indexes.map((index) => [index, { reviewed: true }]));
  const label = `Accept ${indexes.length > 1 ? counted(indexes.length, "figure") : store.figures[indexes[0]].reads}`;
  return send({ op: "accept", figures: indexes }, label, patches);
}

export function showQueue(anchor) {
  const waiting = reviewQueue();
  const entry = (figure) => ({
    label: `${figure.reads}  ${factOf(figure)}`,
    detail: `Confidence ${Math.round(figure.confidence * 100)} in 100`,
    run: () => goTo(figure.index),
  });
  const acceptAll = () => {
    accept(waiting.map(({ index }) => index));
    goTo(null);
  };
  openMenu(anchor, [
    "Least confident first",
    ...waiting.slice(0, 50).map(entry),
    null,
    { label: `Accept all ${waiting.length}`, run: acceptAll },
  ]);
}
