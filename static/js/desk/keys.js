// The keyboard. The help dialog is made from the same table, so the two cannot differ.

import { actions } from "./actions.js";
import { copy } from "./copy.js";
import { byId, element } from "./dom.js";
import { goTo } from "./reviewing.js";
import { stepSentence, stepWord } from "./selecting.js";
import { ROLES, store } from "./store.js";

const forRoles = (keys, act) => Object.fromEntries(keys.map((key, place) => [key, () => act(ROLES[place])]));

const SHORTCUTS = {
  Review: [
    ["Next to check, least confident first", { N: actions.review }],
    ["Next or previous in the article", { J: actions.next, K: actions.previous }],
    ["Accept and go on", { A: actions.accept }],
    ["Dismiss and go on", { X: actions.dismiss }],
    ["Drop the selection, then the figure", { Esc: actions.back }],
  ],
  "Select words": [
    ["Word by word", { "←": () => stepWord(-1), "→": () => stepWord(1) }],
    ["Take in more, or fewer", { "Shift+←": () => stepWord(-1, true), "Shift+→": () => stepWord(1, true) }],
    ["Sentence by sentence", { "↑": () => stepSentence(-1), "↓": () => stepSentence(1) }],
    ["Make them the whole, part or when", forRoles(["W", "P", "T"], actions.assign)],
    ["Make them a new figure", { F: actions.add }],
  ],
  "Correct the figure": [
    ["Reuse another’s whole, part or when", forRoles(["1", "2", "3"], actions.reuse)],
    ["Clear one", forRoles(["Shift+W", "Shift+P", "Shift+T"], actions.clear)],
    ["Change the sentence’s other figures too", { E: actions.spread }],
    ["Type a label", { L: actions.label }],
    ["Swap the whole and the part", { R: actions.swap }],
    ["Change the kind, or the value", { S: actions.kind, V: actions.value }],
    ["Move or copy to another chart", { M: actions.move }],
    ["Chart it, or edit its chart", { C: actions.chart }],
  ],
  Article: [
    ["Undo", { U: actions.undo, "Ctrl+Z": actions.undo }],
    ["Redo", { "Shift+U": actions.redo, "Ctrl+Y": actions.redo }],
    ["History", { H: actions.history }],
    ["These keys", { "?": actions.help }],
  ],
};

const BINDINGS = Object.assign(
  { "Ctrl+Shift+Z": actions.redo },
  ...Object.values(SHORTCUTS)
    .flat()
    .map(([, keys]) => keys),
);
const NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };

function nameOf({ key, shiftKey, ctrlKey, metaKey }) {
  const name = NAMES[key] ?? key.toUpperCase();
  // Shift is only how some keyboards reach "?" and the digits.
  const shift = shiftKey && !/^[?\d]$/.test(name);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shift ? "Shift+" : ""}${name}`;
}

function pressed(event) {
  const { target } = event;
  if (event.defaultPrevented || event.altKey || !event.key || document.querySelector("dialog[open]")) return;
  if (target.matches("input:not([type=checkbox]), textarea, select")) return;
  const name = nameOf(event);
  let act = BINDINGS[name];
  if (target.matches("[data-figure]") && ["ENTER", " "].includes(name)) act = () => goTo(Number(target.dataset.figure));
  // Elsewhere the arrows scroll, as they always do.
  const inArticle = copy.contains(target) || (store.picked !== null && !target.closest("#charts-pane"));
  if (!act || (event.key.startsWith("Arrow") && !inArticle)) return;
  event.preventDefault();
  if (!event.repeat || !["A", "X"].includes(name)) act();
}

function helpSection([heading, shortcuts]) {
  const line = ([words, keys]) => [
    element("dt", {}, words),
    element("dd", {}, ...Object.keys(keys).map((key) => element("kbd", {}, key))),
  ];
  return element(
    "section",
    {},
    element("h3", { class: "eyebrow" }, heading),
    element("dl", {}, ...shortcuts.flatMap(line)),
  );
}

export function startKeys() {
  byId("help")
    .querySelector(".dialog-body")
    .append(...Object.entries(SHORTCUTS).map(helpSection));
  // On the window, so that the site's menus have had Escape first.
  addEventListener("keydown", pressed);
}
