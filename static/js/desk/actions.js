// Everything that a button (by its data-action) or a key can do.

import { openMoveMenu } from "./arranging.js";
import { focusPicked } from "./copy.js";
import {
  addFigure,
  assign,
  bringIn,
  changeValue,
  chooseKind,
  chooseSpanToReuse,
  dismiss,
  setSpan,
  swapWholeAndPart,
} from "./correcting.js";
import { byId } from "./dom.js";
import { openEditor } from "./editor-bridge.js";
import { showHistory } from "./history.js";
import { typeLabel } from "./inspector.js";
import { accept, goTo, reviewNext, showQueue, stepFigure } from "./reviewing.js";
import { applyAgain, canStep, discard, submit } from "./saving.js";
import { spread } from "./spreading.js";
import { chartsHolding, pickedFigure, select, store, whyUncharted } from "./store.js";
import { toast } from "./toast.js";
import { askDate } from "./toolbar.js";

const onPicked =
  (act) =>
  (...details) =>
    pickedFigure() ? act(...details) : toast("Pick a figure first: click one, or press N.");

const step = (direction) =>
  canStep(direction)
    ? submit({ direction })
    : toast(`There is nothing to ${direction}. The history can restore any revision.`);

export const actions = {
  review: reviewNext,
  next: () => stepFigure(1),
  previous: () => stepFigure(-1),
  queue: () => showQueue(byId("review-queue")),
  leave: () => goTo(null),
  back() {
    if (!store.selection) return goTo(null);
    select(null);
    focusPicked();
  },

  accept: onPicked(() => {
    if (!pickedFigure().reviewed) accept([store.picked]);
    reviewNext();
  }),
  dismiss: onPicked(() => {
    dismiss(pickedFigure());
    reviewNext();
  }),
  assign: onPicked(assign),
  clear: onPicked((role) => pickedFigure()[role] && setSpan(role, null)),
  reuse: onPicked((role) => chooseSpanToReuse(role, document.querySelector(`[data-role=${role}] [data-reuse]`))),
  label: onPicked(typeLabel),
  spread,
  swap: onPicked(swapWholeAndPart),
  kind: onPicked(() => chooseKind(byId("picked-kind"))),
  value: onPicked(() => changeValue()),
  move: onPicked(() => openMoveMenu(byId("picked-move"))),
  chart: onPicked(() =>
    whyUncharted(store.picked) ? bringIn(pickedFigure()) : openEditor(chartsHolding(store.picked)[0].key),
  ),
  add: addFigure,

  undo: () => step("undo"),
  redo: () => step("redo"),
  applyAgain,
  discard,
  date: askDate,
  history: showHistory,
  help: () => byId("help").showModal(),
};

export function startActions() {
  document.addEventListener("click", ({ target }) => {
    const { action, assign: role } = target.closest("[data-action], [data-assign]")?.dataset ?? {};
    if (role) actions.assign(role);
    else actions[action]?.();
  });
}
