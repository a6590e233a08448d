// The bar over the page: the title, the stage, and whether all is saved.

import { byId, icon, refill } from "./dom.js";
import { openMenu } from "./menu.js";
import { ask } from "./question.js";
import { canStep, queue, send, settled } from "./saving.js";
import { post } from "./server.js";
import { on, store } from "./store.js";
import { toast } from "./toast.js";
import { refresh } from "./watching.js";
import { counted, moment } from "./wording.js";

const STAGES = {
  draft: { name: "Draft", tone: "", verb: "Back to draft" },
  in_review: { name: "In review", tone: "info", verb: "Send for review" },
  approved: { name: "Approved", tone: "success", verb: "Approve" },
};

const title = byId("title");

const changedSinceApproval = ({ stage, charts }) =>
  stage === "approved" && charts.some((chart) => chart.out_of_date?.includes("approved"));

/** The step forward that is open to this person, if any. */
function nextStage(state) {
  if (state.stage === "approved" && !changedSinceApproval(state)) return undefined;
  return ["approved", "in_review"].find((stage) => state.stages.includes(stage));
}

const verbFor = (stage) => (stage === store.state.stage ? "Approve again" : STAGES[stage].verb);

async function call(name, body) {
  try {
    await post(name, body);
  } catch (failure) {
    toast(failure.message, { error: true });
  }
  await refresh().catch(() => {});
}

async function setStage(stage) {
  const open = store.state.checks.filter(({ dismissed }) => !dismissed).length;
  if (stage === "approved" && open) {
    const hint = `The copy still has ${counted(open, "warning")} that nobody has settled or dismissed.`;
    if (!(await ask({ title: "Approve with warnings?", hint, confirm: "Approve anyway" }))) return;
  }
  if (await settled()) await call("stage", { stage, revision: store.state.revision });
  else toast("Your latest changes must be saved first.", { error: true });
}

function openStageMenu() {
  const { stages, stage_changes: changes } = store.state;
  openMenu(byId("stage"), [
    ...stages.map((stage) => ({ label: verbFor(stage), run: () => setStage(stage) })),
    stages.length > 0 && changes.length > 0 && null,
    ...changes.map(({ stage, by, at }) => `${stage} · ${by} · ${moment(at)}`),
    !stages.length && !changes.length && "Only its author or an editor can send it on.",
  ]);
}

export async function askDate() {
  const answer = await ask({
    title: "The article’s date",
    hint: "Charts order “last year” and “five years ago” against it, and print them as years once it is set.",
    fields: [{ label: "Date (empty means today)", name: "date", type: "date", value: store.state.date }],
  });
  if (answer) send({ op: "date", date: answer.get("date") || null }, "Set the article’s date");
}

function drawState(state) {
  const stale = changedSinceApproval(state);
  const { name, tone } = STAGES[state.stage];
  const [last] = state.stage_changes;
  if (title !== document.activeElement) title.value = state.title;
  byId("heading").textContent = state.title;
  document.title = `${state.title} · Infographix`;
  byId("stage").className = `badge stage-badge ${stale ? "warning" : tone}`;
  byId("stage").title = last ? `${last.stage} · ${last.by} · ${moment(last.at)}` : "";
  refill(byId("stage"), [name, stale], () => [stale ? "Changed since approval" : name, icon("angle-down")]);
  byId("advance").hidden = !nextStage(state);
  byId("advance").textContent = nextStage(state) ? verbFor(nextStage(state)) : "";
  byId("export").hidden = !state.charts.length;
}

function drawSaving() {
  const [status, mark] = queue.trouble
    ? ["Not saved", "triangle-exclamation"]
    : queue.changes.length
      ? ["Saving…", "ellipsis"]
      : ["Saved", "check"];
  refill(byId("save-status"), status, () => [icon(mark), status]);
  byId("save-status").classList.toggle("failed", Boolean(queue.trouble));
  for (const direction of ["undo", "redo"])
    document.querySelector(`[data-action=${direction}]`).ariaDisabled = String(!canStep(direction));
}

export function startToolbar() {
  title.addEventListener("change", () => call("title", { title: title.value }));
  title.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Escape") title.value = store.state.title;
    if (!isComposing && ["Enter", "Escape"].includes(key)) title.blur();
  });
  byId("stage").addEventListener("click", openStageMenu);
  byId("advance").addEventListener("click", () => setStage(nextStage(store.state)));
  on("state", drawState);
  on("state saving", drawSaving);
}
