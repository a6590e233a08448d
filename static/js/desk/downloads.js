// Downloads, and links to pages that must show the latest work. Both wait for it to be saved.

import { download } from "../download.js";
import { byId } from "./dom.js";
import { openMenu } from "./menu.js";
import { settled } from "./saving.js";
import { page, store } from "./store.js";
import { toast } from "./toast.js";
import { refresh } from "./watching.js";

let formats;

export const downloadUrl = (chart, format) => page.chartUrl.replace("KEY/svg", `${chart.key}/${format}`);

export function openFormatsMenu(chart, anchor) {
  const others = Object.entries(formats).filter(([format]) => format !== "svg");
  openMenu(
    anchor,
    others.map(([format, label]) => ({ label, run: () => save(downloadUrl(chart, format)) })),
  );
}

async function isSaved() {
  if (await settled()) return true;
  toast("Your latest changes are not saved yet, so they would be missing.", { error: true });
  return false;
}

async function save(url) {
  if (!(await isSaved())) return;
  document.body.classList.add("busy");
  try {
    await download(
      `${url}?${new URLSearchParams({ revision: store.state.revision, sentences: byId("with-sentences").checked })}`,
    );
    await refresh(); // a fresh export is no longer out of date
  } catch (failure) {
    toast(failure.message, { error: true });
  }
  document.body.classList.remove("busy");
}

async function follow(event) {
  const link = event.target.closest("a[data-file], a[data-when-saved]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if ("file" in link.dataset) save(link.href);
  else if (await isSaved()) location.assign(link.href);
}

export function startDownloads(state) {
  formats = state.formats;
  document.addEventListener("click", follow);
}
