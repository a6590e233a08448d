// Choosing words with the mouse, a finger or the arrow keys.

import { copy, focusPicked, nodes, revealWord, scroller, wordAt } from "./copy.js";
import { byId } from "./dom.js";
import { on, pick, pickedFigure, select, selectedWords, store } from "./store.js";
import { announce } from "./toast.js";
import { figuresNear, isMark, lastWord, sentenceOf, textOf, trimmed } from "./words.js";

const GAP_PX = 6;
const DRAG_PX = 4;

const bar = byId("selection-bar");
let pressed = null; // where the mouse went down, while it is held
let dragged = false;
let byTouch = false;

/** The first word for which `test`, given the word as a DOM Range, holds; it must hold for all later words too. */
function firstWordWhere(test) {
  const word = document.createRange();
  let [low, high] = [0, nodes.words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    word.selectNodeContents(nodes.words[middle].firstChild);
    if (test(word)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The words that the browser's own selection touches, or null. */
function highlightedWords() {
  const highlight = getSelection();
  if (highlight.isCollapsed || !copy.contains(highlight.anchorNode)) return null;
  const range = highlight.getRangeAt(0);
  const first = firstWordWhere((word) => word.compareBoundaryPoints(Range.START_TO_END, range) > 0);
  const last = firstWordWhere((word) => word.compareBoundaryPoints(Range.END_TO_START, range) >= 0) - 1;
  return first <= last ? [first, last] : null;
}

function followHighlight() {
  const words = !pressed && !dragged && highlightedWords();
  if (words) select(...trimmed(words));
}

/** A mouse drag is followed by position, since in some lines Chromium's own selection stays empty. */
function followDrag(move) {
  if (!pressed || (!dragged && Math.hypot(move.clientX - pressed.x, move.clientY - pressed.y) < DRAG_PX)) return;
  const here = wordAt(move, true);
  if (here === null) return;
  dragged = true;
  const range =
    here >= pressed.after ? [pressed.after, here] : [Math.min(wordAt(move, false), pressed.before), pressed.before];
  const [first, last] = trimmed(range);
  const isOneFigure = store.figures.some(({ words }) => words[0] <= first && last <= words[1]);
  dragged = !isOneFigure; // a shaky click on a figure still picks it
  if (dragged) select(first, last);
}

function press(event) {
  byTouch = event.pointerType === "touch";
  dragged = false;
  if (byTouch || event.button || event.shiftKey || event.target.closest(".handle, .copy-check")) return;
  const [before, after] = [wordAt(event, true), wordAt(event, false)];
  if (before !== null) pressed = { x: event.clientX, y: event.clientY, before, after: Math.min(after, lastWord()) };
}

function clicked({ target, shiftKey }) {
  if (dragged || target.closest(".handle, .copy-check")) return;
  const figure = target.closest("[data-figure]");
  if (!figure && highlightedWords()) return followHighlight();
  const word = target.closest("[data-word]") && Number(target.closest("[data-word]").dataset.word);
  if (figure) pick(Number(figure.dataset.figure));
  else if (word === null) select(null);
  else if (store.selection && (shiftKey || byTouch)) select(store.selection.anchor, word);
  else select(word);
}

function placeBar() {
  bar.hidden = !store.selection || Boolean(pressed);
  if (bar.hidden) return;
  const [first, last] = selectedWords();
  // Words are given to the picked figure, so there must be one.
  if (store.picked === null && store.figures.length) pick(figuresNear(first)[0].index, { keepSelection: true });
  bar.firstElementChild.hidden = store.picked === null;
  const frame = scroller.getBoundingClientRect();
  const [start, end] = [first, last].map((word) => nodes.words[word].getBoundingClientRect());
  // Above where there is room, since a selection mostly grows forwards.
  const isAbove = start.top - bar.offsetHeight - GAP_PX > frame.top;
  const top = isAbove ? start.top - bar.offsetHeight - GAP_PX : end.bottom + GAP_PX;
  const left = (isAbove ? start.left : end.left) - frame.left - bar.offsetWidth / 4;
  bar.style.left = `${Math.max(8, Math.min(left, scroller.clientWidth - bar.offsetWidth - 8))}px`;
  bar.style.top = `${top - frame.top + scroller.scrollTop}px`;
}

function moveTo(word, extend) {
  getSelection().removeAllRanges();
  select(extend && store.selection ? store.selection.anchor : word, word);
  revealWord(word);
  announce(textOf(selectedWords()));
}

/** Starts beside the picked figure, and passes over punctuation. */
export function stepWord(step, extend) {
  let word = store.selection?.focus ?? pickedFigure()?.words[step > 0 ? 1 : 0] ?? -step;
  do word += step;
  while (word > 0 && word < lastWord() && isMark(word));
  moveTo(Math.max(0, Math.min(word, lastWord())), extend);
}

export function stepSentence(step) {
  const from = store.selection?.focus ?? pickedFigure()?.words[0] ?? 0;
  const sentence = sentenceOf(from);
  const wanted = step < 0 && from > store.text.sentences[sentence] ? sentence : sentence + step;
  moveTo(store.text.sentences[wanted] ?? from, false);
}

export function startSelecting() {
  copy.addEventListener("pointerdown", press);
  document.addEventListener("pointermove", followDrag);
  for (const name of ["pointerup", "pointercancel"]) {
    document.addEventListener(name, () => {
      if (!pressed) return;
      pressed = null;
      placeBar();
    });
  }
  copy.addEventListener("click", clicked);
  document.addEventListener("selectionchange", followHighlight);
  bar.addEventListener("mousedown", (event) => event.preventDefault());
  bar.addEventListener("click", focusPicked);
  new ResizeObserver(placeBar).observe(copy);
  on("selection", () => {
    if (!store.selection && copy.contains(getSelection().anchorNode)) getSelection().removeAllRanges();
  });
  on("selection figures", placeBar);
}
