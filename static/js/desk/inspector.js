// The panel under the article: the picked figure, or else how much is left to check.

import { focusPicked } from "./copy.js";
import { KINDS, bringIn, chooseSpanToReuse, hasRoles, setSpan } from "./correcting.js";
import { button, byId, element, refill } from "./dom.js";
import { spreadOffer } from "./spreading.js";
import { ROLES, chartsHolding, isUnsure, on, pickedFigure, reviewQueue, store, whyUncharted } from "./store.js";
import { bringInLabel } from "./uncharted.js";
import { counted } from "./wording.js";

const rows = Object.fromEntries(ROLES.map((role) => [role, document.querySelector(`[data-role=${role}]`)]));

function draw() {
  const figure = pickedFigure();
  const waiting = reviewQueue().length;
  byId("dock-idle").hidden = Boolean(figure) || !store.figures.length;
  byId("inspector").hidden = !figure;
  byId("dock-hint").textContent = waiting ? "Click a figure to correct it." : "Everything charted has been checked.";
  byId("start-review").hidden = byId("review-queue").hidden = !waiting;
  byId("start-review").firstChild.textContent = `Check ${counted(waiting, "figure")}`;
  byId("review-queue").textContent = `${waiting} to check`;
  if (figure) drawFigure(figure);
}

function standing(figure) {
  if (figure.dismissed) return ["Dismissed", ""];
  if (figure.reviewed) return ["Checked", "success"];
  return isUnsure(figure) ? ["Unsure", "warning"] : ["Not checked", ""];
}

function drawFigure(figure) {
  const [words, tone] = standing(figure);
  const value = `${[figure.value, figure.high].filter((number) => number !== null).join("–")}%`;
  const reason = whyUncharted(figure.index);
  byId("picked-figure").textContent = figure.value_edited ? `${figure.reads} → ${value}` : figure.reads;
  Object.assign(byId("picked-badge"), { textContent: words, className: `badge ${tone}` });
  byId("picked-edited").hidden = !figure.value_edited;
  byId("picked-kind").firstChild.textContent = KINDS[figure.kind][0];
  byId("picked-move").hidden = !chartsHolding(figure.index).length;
  byId("picked-dismiss").disabled = figure.dismissed;
  byId("picked-roles").hidden = !hasRoles(figure);
  byId("picked-uncharted").hidden = !reason;
  refill(byId("picked-uncharted"), reason ?? null, () =>
    reason
      ? [
          element("span", {}, `Not charted. ${reason.reason}`),
          button(bringInLabel(reason), () => bringIn(pickedFigure())),
        ]
      : [],
  );
  drawOffer(spreadOffer());
  for (const role of ROLES) drawRole(rows[role], figure, figure[role]);
}

function drawOffer(offer) {
  byId("spread").hidden = !offer;
  if (!offer) return;
  byId("spread").firstElementChild.textContent =
    `The same ${offer.role} for ${offer.others.map(({ reads }) => reads).join(", ")}?`;
}

function drawRole(row, figure, span) {
  const input = row.querySelector("input");
  const isBeingTyped = input === document.activeElement && input.value !== input.defaultValue;
  if (!isBeingTyped) {
    input.value = input.defaultValue = span?.reads ?? "";
    input.dataset.owner = figure.index;
  }
  row.querySelector("[data-typed]").hidden = !span || Boolean(span.words);
  row.querySelector("[data-clear]").disabled = !span;
}

function listen(role, row) {
  const input = row.querySelector("input");
  input.addEventListener("blur", () => {
    const reads = input.value.trim();
    if (reads === input.defaultValue) return;
    input.defaultValue = reads;
    setSpan(role, reads ? { reads, words: null } : null, store.figures[input.dataset.owner]);
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    if (event.key === "Escape") input.value = input.defaultValue;
    event.stopPropagation();
    focusPicked();
  });
  row
    .querySelector("[data-reuse]")
    .addEventListener("click", ({ currentTarget }) => chooseSpanToReuse(role, currentTarget));
  row.querySelector("[data-clear]").addEventListener("click", () => {
    setSpan(role, null);
    focusPicked();
  });
}

export function typeLabel() {
  const role = ROLES.find((role) => role !== "when" && !pickedFigure()[role]) ?? "whole";
  rows[role].querySelector("input").focus();
  rows[role].querySelector("input").select();
}

export function startInspector() {
  for (const role of ROLES) listen(role, rows[role]);
  addEventListener("beforeunload", () => document.activeElement.blur()); // saves a label that is being typed
  on("figures pick", draw);
}
