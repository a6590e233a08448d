// Who changed what: the whole history, and the part of it that a conflict is about.

import { button, byId, element } from "./dom.js";
import { inConflict, netChanges, queue, submit } from "./saving.js";
import { get } from "./server.js";
import { on, store } from "./store.js";
import { toast } from "./toast.js";
import { moment } from "./wording.js";

const dialog = byId("history");
let pagesShown = 0;

async function restore(number) {
  dialog.close();
  if (!(await submit({ restore: { to: number }, label: `Restore revision ${number}` }))) return;
  toast(`Restored revision ${number}.`, { action: ["Undo", () => submit({ direction: "undo" })] });
}

function row({ number, summary, by, at }) {
  const action =
    number === store.state.revision
      ? element("span", { class: "badge info" }, "Current")
      : button("Restore", () => restore(number));
  const words = element(
    "div",
    {},
    summary,
    element("p", { class: "hint" }, `Revision ${number} · ${by} · ${moment(at)}`),
  );
  return element("li", {}, words, action);
}

async function showPage(page) {
  try {
    const { revisions, more } = await get("history", { page });
    if (page === 1) dialog.querySelector("ol").replaceChildren();
    dialog.querySelector("ol").append(...revisions.map(row));
    dialog.querySelector(".dialog-foot").hidden = !more;
    pagesShown = page;
    if (!dialog.open) dialog.showModal();
  } catch (failure) {
    toast(failure.message, { error: true });
  }
}

export const showHistory = () => showPage(1);

export async function showConflict() {
  const conflict = byId("conflict");
  const list = (name, lines) =>
    conflict.querySelector(`[data-${name}]`).replaceChildren(...lines.map((line) => element("li", {}, line)));
  const { revisions } = await get("history").catch(() => ({ revisions: [store.state.saved] }));
  list(
    "theirs",
    revisions
      .filter(({ number }) => number > queue.base)
      .reverse()
      .map(({ by, summary }) => `${by}: ${summary}`),
  );
  const mine = netChanges().map(({ label }) => label);
  list(
    "mine",
    mine.length ? mine : ["An undo or redo, which cannot be repeated now. The history can restore any revision."],
  );
  if (inConflict() && !conflict.open) conflict.showModal();
}

export function startHistory() {
  let told = false;
  dialog.querySelector("[data-more]").addEventListener("click", () => showPage(pagesShown + 1));
  on("saving", () => {
    if (inConflict() && !told) showConflict();
    told = inConflict();
  });
}
