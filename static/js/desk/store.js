// What the page knows. Modules change it only through the functions here, and redraw when told.

import { byId } from "./dom.js";

export const ROLES = ["whole", "part", "when"];
export const page = byId("desk-page").dataset;

export const store = {
  state: null, // as the server last sent it
  text: null, // { words, paragraphs, sentences }
  figures: [], // the state's, with the changes that are still being saved
  picked: null, // index of the figure being checked
  selection: null, // { anchor, focus }, as word numbers
};

const events = new EventTarget();

/** Topics: state, figures, pick, selection, saving, point. Returns a function that stops listening. */
export function on(topics, listener) {
  const call = ({ detail }) => listener(detail);
  for (const topic of topics.split(" ")) events.addEventListener(topic, call);
  return () => topics.split(" ").forEach((topic) => events.removeEventListener(topic, call));
}

export const emit = (topic, detail) => events.dispatchEvent(new CustomEvent(topic, { detail }));

let previews = [];

export function setState(state, stillUnsaved = previews) {
  const old = store.state;
  const placeOfPicked = () => store.text?.words[store.state.figures[store.picked]?.words[0]]?.join();
  const before = placeOfPicked();
  store.state = state;
  store.text = state.text ?? store.text;
  if (old && old.text_digest !== state.text_digest) store.selection = null;
  if (placeOfPicked() !== before) store.picked = null;
  previews = stillUnsaved;
  overlay();
  emit("state", state);
  emit("figures");
}

/** Each preview is { text: the digest of the words it counts in, patches: { figure index: changed fields } }. */
export function setPreviews(unsaved) {
  previews = unsaved;
  overlay();
  emit("figures");
}

function overlay() {
  const fitting = previews.filter(({ text }) => text === store.state.text_digest);
  store.figures = store.state.figures.map((figure, index) =>
    Object.assign({ index }, figure, ...fitting.map(({ patches }) => patches[index])),
  );
}

export const pickedFigure = () => store.figures[store.picked] ?? null;

export function pick(index, { keepSelection = false } = {}) {
  store.picked = index;
  if (!keepSelection) select(null);
  emit("pick");
}

export function select(anchor, focus = anchor) {
  store.selection = anchor === null ? null : { anchor, focus };
  emit("selection");
}

export function selectedWords() {
  const { anchor, focus } = store.selection ?? {};
  return store.selection && [Math.min(anchor, focus), Math.max(anchor, focus)];
}

export const chartOf = (key) => store.state.charts.find((chart) => chart.key === key);
export const chartsHolding = (index) => store.state.charts.filter((chart) => chart.figures.includes(index));
export const whyUncharted = (index) => store.state.uncharted.find((entry) => entry.figure === index);
export const inReadingOrder = () => store.figures.toSorted((a, b) => a.words[0] - b.words[0]);

/** The charted figures that nobody has checked, least confident first. */
export function reviewQueue() {
  const charted = new Set(store.state.charts.flatMap((chart) => chart.figures));
  const waiting = store.figures.filter((figure) => !figure.reviewed && (charted.has(figure.index) || isUnsure(figure)));
  return waiting.sort((a, b) => a.confidence - b.confidence);
}

const UNSURE_BELOW = 0.7;
export const isUnsure = (figure) => !figure.reviewed && figure.restates === null && figure.confidence < UNSURE_BELOW;
