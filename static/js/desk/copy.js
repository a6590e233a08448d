// The article, as one element for each word, and the highlights on it.

import { byId, element, reveal } from "./dom.js";
import { ROLES, isUnsure, on, pickedFigure, selectedWords, store, whyUncharted } from "./store.js";
import { lastWord, sentenceOf, spaceAfter } from "./words.js";

export const copy = byId("copy");
export const scroller = byId("copy-scroller");
export const nodes = { words: [], gaps: [], sentences: [], figures: [] };

const painted = new Map();
let built;

function build() {
  const hadFocus = copy.contains(document.activeElement);
  const [paragraphs, sentences] = [new Set(store.text.paragraphs), new Set(store.text.sentences)];
  const owners = new Map(store.figures.flatMap((figure) => between(figure.words).map((word) => [word, figure.index])));
  Object.assign(nodes, { words: [], gaps: [], sentences: [], figures: [] });
  painted.clear();
  const all = document.createDocumentFragment();
  store.text.words.forEach(([text], word) => {
    if (paragraphs.has(word)) all.append(element("div", { class: "paragraph" }));
    if (sentences.has(word)) {
      nodes.sentences.push(
        all.lastChild.appendChild(element("span", { class: "sentence", data: { sentence: nodes.sentences.length } })),
      );
    }
    const owner = owners.get(word);
    const sentence = nodes.sentences.at(-1);
    if (owner !== undefined)
      nodes.figures[owner] ??= sentence.appendChild(
        element("span", { class: "figure", role: "button", data: { figure: owner } }),
      );
    const parent = nodes.figures[owner] ?? sentence;
    nodes.words[word] = parent.appendChild(element("span", { class: "word", data: { word } }, text));
    if (spaceAfter(word))
      nodes.gaps[word] = (owners.get(word + 1) === owner ? parent : sentence).appendChild(element("span", {}, " "));
  });
  copy.replaceChildren(all);
  if (hadFocus) copy.focus({ preventScroll: true });
}

const between = ([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** Gives the class `name` to these nodes and takes it from all others. */
export function mark(name, wanted) {
  const now = new Set(wanted.filter((node) => node));
  for (const node of painted.get(name) ?? []) if (!now.has(node)) node.classList.remove(name);
  for (const node of now) if (!painted.get(name)?.has(node)) node.classList.add(name);
  painted.set(name, now);
}

export function paint(name, ranges) {
  const covered = ([first, last]) => [...nodes.words.slice(first, last + 1), ...nodes.gaps.slice(first, last)];
  mark(name, ranges.filter((range) => range).flatMap(covered));
}

export function paintRole(role, range) {
  paint(`is-${role}`, [range]);
  mark(`starts-${role}`, [nodes.words[range?.[0]]]);
}

export const sentenceNode = (figure) => nodes.sentences[sentenceOf(figure.words[0])];

function draw() {
  const layout = JSON.stringify([store.state.text_digest, store.figures.map(({ words }) => words)]);
  if (layout !== built) build();
  built = layout;
  const shares = store.figures.filter((figure) => figure.kind === "share" && !figure.dismissed);
  for (const role of ROLES)
    paint(
      `any-${role}`,
      shares.map((figure) => figure[role]?.words),
    );
  const those = (test) => store.figures.filter(test).map(({ index }) => nodes.figures[index]);
  mark(
    "left-out",
    those(({ index }) => whyUncharted(index)),
  );
  mark(
    "dismissed",
    those((figure) => figure.dismissed),
  );
  mark(
    "checked",
    those((figure) => figure.reviewed && !figure.dismissed),
  );
  mark("unsure", those(isUnsure));
  mark(
    "edited",
    those((figure) => figure.value_edited),
  );
  mark(
    "new",
    (store.state.news?.sentences ?? []).map((word) => nodes.sentences[sentenceOf(Math.min(word, lastWord()))]),
  );
  drawPicked();
}

function drawPicked() {
  const picked = pickedFigure();
  copy.classList.toggle("has-pick", Boolean(picked));
  for (const role of ROLES) paintRole(role, picked?.[role]?.words);
  paint("selected", [selectedWords()]);
  nodes.figures.forEach((node, index) => {
    node.ariaPressed = String(index === store.picked);
    node.tabIndex = index === (store.picked ?? 0) ? 0 : -1;
  });
}

/**
 * The word under the pointer. In a space, the one before it for a span's `end`, else the one after.
 * Between two lines, the browser finds the nearer.
 */
export function wordAt({ clientX, clientY }, end) {
  const caret =
    document.caretPositionFromPoint?.(clientX, clientY)?.offsetNode ??
    document.caretRangeFromPoint?.(clientX, clientY)?.startContainer;
  const holder = caret?.parentElement;
  const gap = nodes.gaps.indexOf(holder);
  if (gap >= 0) return end ? gap : gap + 1;
  return holder?.dataset.word ? Number(holder.dataset.word) : null;
}

export function focusPicked() {
  (nodes.figures[store.picked] ?? copy).focus({ preventScroll: true });
}

export const revealWord = (word) => reveal(scroller, nodes.words[word], Math.min(110, scroller.clientHeight / 3));

export function startCopy() {
  on("figures", draw);
  on("pick", drawPicked);
  on("selection", () => paint("selected", [selectedWords()]));
}
