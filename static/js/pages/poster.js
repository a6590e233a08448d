import { Autosave } from "../autosave.js";
import { download } from "../download.js";
import { refresher, request } from "../request.js";
import { showNotices, showPreview, whileBusy } from "../showing.js";
import { showTheme, showWords, watchWords } from "../word-fields.js";
import { ChartList } from "./poster-charts.js";

const form = document.getElementById("poster");
const part = (name) => document.querySelector(`[data-${name}]`);
const complain = (...messages) => showNotices(part("errors"), "error", messages);

let { revision, choices, printed } = JSON.parse(document.getElementById("poster-state").textContent);
let refused = {}; // changes that wait for a decision, since their save failed
let failure = null;
let queue = Promise.resolve();

// One at a time, since each save names the revision that the one before made.
const saver = new Autosave((changes) => (queue = queue.then(() => save(changes))), update);
const chartList = new ChartList(part("charts"), Number(form.dataset.mostCharts), (charts) => saver.choose({ charts }));

async function save(changes) {
  const edit = { ...refused, ...changes };
  try {
    const saved = await request(form.dataset.editUrl, { json: { revision, edit: { op: "poster", ...edit } } });
    [revision, choices, refused, failure] = [saved.holds_change, { ...choices, ...edit }, {}, null];
    refreshPreview();
  } catch (error) {
    [refused, failure] = [edit, error];
  }
  return !failure;
}

/** Puts the refused changes on top of what someone else has saved, and shows the outcome. */
async function saveOnTop() {
  try {
    const latest = (await request(form.dataset.pulseUrl)).revision;
    await request(form.dataset.editUrl, { json: { revision: latest, seen: revision, edit: { op: "poster", ...refused } } });
    reload();
  } catch (error) {
    failure.message = error.message;
  }
}

function reload() {
  failure = null;
  location.reload();
}

function update() {
  const chosen = { ...choices, ...refused, ...saver.unsaved };
  showWords(form, chosen, printed);
  showTheme(form, chosen.theme);
  form.elements.size.value = chosen.size ?? "";
  chartList.show(chosen.charts ?? printed.charts);
  part("save-state").textContent = saver.busy ? "Saving…" : failure ? "Not saved" : "Saved";
  part("save-failure").hidden = !failure;
  if (!failure) return;
  part("save-failure").firstElementChild.textContent = failure.message;
  part("save-again").textContent = failure.status === 409 ? "Apply my changes to theirs" : "Try again";
}

const refreshPreview = refresher(
  () => request(form.dataset.previewUrl),
  (preview) => {
    showPreview(part("preview"), preview);
    showNotices(part("warnings"), "warning", preview.warnings);
    part("size").textContent = `${preview.width} × ${preview.height} px`;
    if (preview.revision === revision) printed = preview.printed;
    complain();
    update();
  },
  (error) => complain(error.message),
);

watchWords(form, () => saver);

form.addEventListener("change", ({ target }) => {
  if (target.matches("select, [type=radio]")) saver.choose({ [target.name]: target.value || null });
});

part("discard").addEventListener("click", reload);
part("save-again").addEventListener("click", ({ currentTarget }) =>
  whileBusy(currentTarget, async () => {
    await saver.flush();
    if (failure) await (failure.status === 409 ? saveOnTop() : saver.choose(refused));
    update();
  }),
);

for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", async () => {
    await saver.flush();
    if (failure) return complain("Save or discard your changes before you download the poster.");
    download(button.dataset.download).catch((error) => complain(error.message));
  });
}

// Coming back from correcting the article in another tab, with nothing unsaved, should not end in a conflict.
addEventListener("focus", async () => {
  const pulse = await request(form.dataset.pulseUrl).catch(() => null);
  if (pulse?.revision > revision && !saver.busy && !failure) reload();
});

document.querySelector(".back").addEventListener("click", async (event) => {
  if (!saver.busy) return;
  event.preventDefault();
  const { href } = event.currentTarget;
  if (await saver.flush()) location.assign(href);
});
addEventListener("beforeunload", (event) => (saver.busy || failure) && event.preventDefault());

update();
refreshPreview();
