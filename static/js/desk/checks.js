// Warnings on the copy, each set right after the sentences it concerns.

import { copy, mark, nodes, sentenceNode } from "./copy.js";
import { button, element, notice } from "./dom.js";
import { send } from "./saving.js";
import { on, store } from "./store.js";

const TITLES = {
  over_100: "Adds up to more than 100%",
  conflict: "Two values for one fact",
  mismatch: "Words and number disagree",
  impossible: "An impossible share",
};

let drawn = {};

function warning({ code, figures, message, dismissed }) {
  const toggle = () =>
    send({ op: "warning", code, figures, dismissed: !dismissed }, `${dismissed ? "Bring back" : "Dismiss"} a warning`);
  const box = dismissed
    ? element(
        "div",
        { class: "hint" },
        `Dismissed: ${TITLES[code].toLowerCase()}. `,
        element("button", { type: "button", class: "link", click: toggle }, "Show again"),
      )
    : notice(
        "warning",
        element("span", {}, element("strong", {}, `${TITLES[code]}. `), message),
        button("Dismiss", toggle),
      );
  box.classList.add("copy-check");
  return box;
}

/** Once after each run of neighbouring sentences. */
function placesOf(check) {
  const sentences = new Set(check.figures.map((index) => sentenceNode(store.figures[index])));
  return [...sentences].filter((sentence) => !sentences.has(nodes.sentences[Number(sentence.dataset.sentence) + 1]));
}

function draw() {
  const { checks } = store.state;
  const now = { checks: JSON.stringify(checks), words: nodes.words };
  if (now.checks === drawn.checks && now.words === drawn.words) return;
  drawn = now;
  for (const old of copy.querySelectorAll(".copy-check")) old.remove();
  for (const check of checks.toReversed()) for (const sentence of placesOf(check)) sentence.after(warning(check));
  mark(
    "queried",
    checks.filter(({ dismissed }) => !dismissed).flatMap(({ figures }) => figures.map((index) => nodes.figures[index])),
  );
}

export const startChecks = () => on("figures", draw);
