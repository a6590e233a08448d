// What can be done to the picked figure.

import { openMenu } from "./menu.js";
import { ask } from "./question.js";
import { goTo } from "./reviewing.js";
import { queue, send } from "./saving.js";
import { offerToSpread } from "./spreading.js";
import { ROLES, pickedFigure, select, selectedWords, store, whyUncharted } from "./store.js";
import { announce, toast } from "./toast.js";
import { figuresNear, offsetsOf, textOf, trimmed } from "./words.js";

export const KINDS = {
  share: ["A share", "Part of a whole: 30% of adults smoke"],
  change: ["A change", "A rise or fall: sales rose 5%"],
  rate: ["A rate", "A level: interest of 4%"],
  other: ["Not a share", "A chance, a threshold, a figure of speech"],
};
const QUALIFIERS = { "": "None", about: "About", over: "More than", under: "Less than" };

function correct(figure, changes, label, preview = changes) {
  return send({ op: "correct", figure: figure.index, ...changes }, label, {
    [figure.index]: { ...preview, reviewed: true },
  });
}

const selection = (span) => span && (span.words ? offsetsOf(span.words) : { label: span.reads });

/** `span` is { reads, words }, where a typed one has no words; null clears the role. */
export function setSpan(role, span, figure = pickedFigure()) {
  const label = span ? `Set the ${role} of ${figure.reads} to “${span.reads}”` : `Clear the ${role} of ${figure.reads}`;
  announce(label);
  offerToSpread(figure, role, span);
  return correct(figure, { [role]: selection(span) }, label, { [role]: span });
}

/** Gives the selected words a role. With nothing selected, selects the words that have it, to be adjusted. */
export function assign(role, range = selectedWords()) {
  const figure = pickedFigure();
  if (!range)
    return figure[role]?.words ? select(...figure[role].words) : toast(`Select the words of the ${role} first.`);
  let [first, last] = range;
  // A drag often starts or ends on the figure itself.
  if (first >= figure.words[0] && first <= figure.words[1] && last > figure.words[1]) first = figure.words[1] + 1;
  if (last >= figure.words[0] && last <= figure.words[1] && first < figure.words[0]) last = figure.words[0] - 1;
  if (first <= figure.words[1] && figure.words[0] <= last) {
    return toast(`Those words include ${figure.reads} itself. Select the words beside it.`, { error: true });
  }
  const words = trimmed([first, last]);
  select(null);
  return setSpan(role, { reads: textOf(words), words });
}

export function chooseSpanToReuse(role, anchor) {
  const figure = pickedFigure();
  const offers = new Map();
  for (const other of figuresNear(figure.words[0])) {
    const span = other[role];
    if (span && span.reads !== figure[role]?.reads && !offers.has(span.reads)) {
      offers.set(span.reads, {
        label: span.reads,
        detail: `as in ${other.reads}`,
        run: () => setSpan(role, span, figure),
      });
    }
  }
  if (offers.size) openMenu(anchor, [`Use the same ${role} as a figure nearby`, ...[...offers.values()].slice(0, 30)]);
  else toast(`No other figure has a different ${role}.`);
}

export function swapWholeAndPart() {
  const figure = pickedFigure();
  const swapped = { whole: figure.part, part: figure.whole };
  correct(
    figure,
    { whole: selection(swapped.whole), part: selection(swapped.part) },
    `Swap the whole and part of ${figure.reads}`,
    swapped,
  );
}

export function chooseKind(anchor) {
  const figure = pickedFigure();
  const choice = ([kind, [label, detail]]) => ({
    label,
    detail,
    checked: kind === figure.kind,
    run: () => correct(figure, { kind }, `Mark ${figure.reads} as ${label.toLowerCase()}`),
  });
  openMenu(anchor, Object.entries(KINDS).map(choice));
}

export async function changeValue(figure = pickedFigure()) {
  const number = { type: "number", step: "any" };
  const answer = await ask({
    title: `The value of ${figure.reads}`,
    hint: "A value that differs from the text is marked as such. Leave it empty to read it from the text again.",
    fields: [
      { label: "Value, in percent", name: "value", value: figure.value, ...number },
      { label: "Top of the range, if it is one", name: "high", value: figure.high, ...number },
      { label: "Qualifier", name: "qualifier", value: figure.qualifier ?? "", options: QUALIFIERS },
    ],
  });
  if (!answer) return;
  const read = (name) => (answer.get(name) === "" ? null : Number(answer.get(name)));
  const changes = {};
  if (read("value") !== figure.value || read("high") !== figure.high)
    Object.assign(changes, { value: read("value"), high: read("high") });
  if ((answer.get("qualifier") || null) !== figure.qualifier) changes.qualifier = answer.get("qualifier") || null;
  if (Object.keys(changes).length) correct(figure, changes, `Change the value of ${figure.reads}`, {});
}

export const dismiss = (figure) => correct(figure, { dismissed: true }, `Dismiss ${figure.reads}`);

/** Undoes whatever keeps a figure out of the charts. */
export async function bringIn(figure) {
  const { code } = whyUncharted(figure.index) ?? {};
  if (code === "impossible") return changeValue(figure);
  // A fact is charted once, so a restatement comes in by taking the other figure's place.
  const saved =
    code === "restates"
      ? dismiss(store.figures[figure.restates])
      : correct(figure, { kind: "share", dismissed: false }, `Chart ${figure.reads}`);
  if (await saved) goTo(figure.index);
}

export async function addFigure() {
  const range = selectedWords();
  if (!range) return toast("Select the words of the figure first.");
  const words = textOf(range);
  const offsets = offsetsOf(range);
  const add = async (value) => {
    if (await send({ op: "add", ...offsets, value }, `Add the figure “${words}”`)) goTo(store.figures.length - 1);
    else if (value === undefined) toast(queue.refusal, { error: true, action: ["Type its value", askValue] });
  };
  const askValue = async () => {
    const answer = await ask({
      title: `Add “${words}” as a figure`,
      hint: "A value that the words do not state is marked as differing from the text.",
      fields: [
        { label: "Value, in percent", name: "value", type: "number", step: "any", min: 0, max: 100, required: true },
      ],
      confirm: "Add",
    });
    if (answer) add(Number(answer.get("value")));
  };
  add();
}

export const hasRoles = (figure) => figure.kind === "share" || ROLES.some((role) => figure[role]);
