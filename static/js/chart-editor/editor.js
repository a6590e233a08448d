// The dialog of templates/pages/chart_editor.html. `desk` is the article page's interface, which does the saving.

import { Autosave } from "../autosave.js";
import { download } from "../download.js";
import { refresher, request } from "../request.js";
import { showNotices, showPreview, whileBusy } from "../showing.js";
import { isChosen, showTheme, showWords, watchWords } from "../word-fields.js";
import { IconPicker } from "./icon-picker.js";
import { highlighted, renamed, showForms, showMarks, showNames } from "./lists.js";
import { Tabs } from "./tabs.js";

const CHOICES = "form theme icon highlight order size headline subtitle labels series source note topic".split(" ");
const IN_DATE_ORDER = ["columns", "slope"];

const dialog = document.getElementById("chart-editor");
const form = dialog.querySelector("form");
const part = (name) => dialog.querySelector(`[data-${name}]`);
const tabs = new Tabs(dialog.querySelector("[role=tablist]"));
const iconPicker = new IconPicker(part("icon-picker"), dialog.dataset.iconsUrl, (error) => complain(error.message));

let desk, key, saver, unsubscribe;
let previewed = ""; // the request that the picture answers, or will
let steps; // how many of the changes made here can be undone and redone; older ones may be out of sight
let problem = ""; // with the last thing that was done here
let previewProblem = ""; // the only problem that a later picture answers

const choices = () => ({ ...desk.chart(key).choices, ...saver.unsaved });

export function openChartEditor(theDesk, chartKey) {
  [desk, key, previewed, problem] = [theDesk, chartKey, "", ""];
  const own = (steps = { undo: 0, redo: 0, revision: desk.revision });
  saver = new Autosave(async (changes) => {
    const saved = await theDesk.send({ op: "chart", chart: chartKey, ...changes });
    problem = saved ? "" : theDesk.refusal;
    // Saving what was already there makes no revision.
    if (saved && theDesk.revision !== own.revision) Object.assign(own, { undo: own.undo + 1, redo: 0, revision: theDesk.revision });
    return saved;
  }, update);
  unsubscribe?.();
  unsubscribe = desk.onChange(update);
  part("preview").hidden = true;
  part("with-sentences").checked = false;
  iconPicker.reset();
  dialog.showModal();
  update();
  if (desk.chart(key)?.needs_topic) {
    tabs.select("tab-words");
    form.elements.topic.focus();
  } else tabs.current.focus();
}

function update() {
  if (!dialog.open) return;
  const chart = desk.chart(key);
  if (!chart) return dialog.close(); // an undo, or someone else's regrouping, has taken it away
  const chosen = choices();
  const shownForm = saver.unsaved.form ?? chart.form;

  showForms(part("forms"), chart, shownForm);
  document.getElementById("form-reason").textContent = chart.reason;
  showTheme(form, chosen.theme);
  form.elements.size.value = chosen.size ?? "article";
  form.elements.order.value = chosen.order ?? "auto";
  part("ordering").hidden = chart.data.length < 2 || IN_DATE_ORDER.includes(shownForm);
  part("highlighting").hidden = chart.data.length < 2;
  iconPicker.visible = dialog.dataset.iconForms.split(" ").includes(shownForm);
  showMarks(part("marks"), chart, chosen);
  for (const names of form.querySelectorAll("[data-names]")) showNames(names, chart, chosen);
  showWords(form, chosen, chart);
  document.getElementById("chart-alt").value = chart.alt;
  part("reset-all").ariaDisabled = !CHOICES.some((name) => isChosen(chosen[name]));
  part("undo").ariaDisabled = !steps.undo && !saver.busy;
  part("redo").ariaDisabled = !steps.redo;
  showSaving();

  const wanted = JSON.stringify(draft());
  if (wanted !== previewed) {
    previewed = wanted;
    refreshPreview();
  }
}

function showSaving() {
  const { trouble } = desk;
  const advice = trouble?.status === 409 ? "Close the editor to apply your changes again." : "Your changes will be sent again.";
  part("save-state").textContent = trouble ? "Not saved yet" : saver.busy ? "Saving…" : "Saved";
  showNotices(part("errors"), "error", trouble ? [`${trouble.message} ${advice}`] : problem ? [problem] : []);
}

function complain(message = "") {
  problem = message;
  showSaving();
}

const draft = () => ({ revision: desk.revision, edit: { chart: key, ...saver.unsaved } });

const refreshPreview = refresher(
  async () => ({ of: key, ...(await request(dialog.dataset.previewUrl, { json: draft() })) }),
  (preview) => {
    if (preview.of !== key) return;
    showPreview(part("preview"), preview);
    showNotices(part("warnings"), "warning", [...(desk.chart(key)?.warnings ?? []), ...preview.warnings]);
    part("size").textContent = `${preview.width} × ${preview.height} px`;
    iconPicker.icon = saver.unsaved.icon ?? preview.icon;
    if (problem === previewProblem) complain();
  },
  (error) => {
    [previewed, previewProblem] = ["", error.message];
    complain(error.message);
  },
);

async function exportAs(format) {
  if (!(await saver.flush())) return;
  const url = new URL(dialog.dataset.exportUrl.replace("KEY", key).replace("FORMAT", format), location.href);
  url.search = new URLSearchParams({ revision: desk.revision, sentences: part("with-sentences").checked });
  await download(url).then(
    () => complain(),
    (error) => complain(error.message),
  );
}

async function step(direction) {
  const own = steps;
  await saver.flush();
  if (!own[direction]) return;
  own[direction] -= 1;
  if (await desk[direction]()) own[direction === "undo" ? "redo" : "undo"] += 1;
  own.revision = desk.revision;
  update();
}

watchWords(form, () => saver);

form.addEventListener("input", ({ target }) => {
  const names = target.closest("[data-names]")?.dataset.names;
  if (names) saver.type({ [names]: renamed(target, desk.chart(key), choices()[names]) });
});

form.addEventListener("change", ({ target }) => {
  if (target.matches("[data-highlight]")) saver.choose({ highlight: highlighted(part("marks")) });
  else if (target.matches("select, [type=radio]")) saver.choose({ [target.name]: target.value });
});

dialog.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || button.ariaDisabled === "true") return;
  if (button.dataset.download) whileBusy(button, () => exportAs(button.dataset.download));
  else if (button === part("undo")) step("undo");
  else if (button === part("redo")) step("redo");
  else if (button === part("reset-all")) {
    const chosen = choices();
    saver.choose(Object.fromEntries(CHOICES.filter((name) => isChosen(chosen[name])).map((name) => [name, null])));
  }
});

dialog.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
  if (typing || event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  step(event.shiftKey ? "redo" : "undo");
});

dialog.addEventListener("close", () => saver.flush());
addEventListener("pagehide", () => saver?.flush());
