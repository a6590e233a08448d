// Keeps the page up to date with other people's saves and with the analysis of a revised text.

import { queue } from "./saving.js";
import { get } from "./server.js";
import { setState, store } from "./store.js";
import { toast } from "./toast.js";

const IDLE_MS = 5000;
const ANALYSING_MS = 500;

export const isAnalysing = () => ["queued", "running"].includes(store.state.job.status);

// Someone in mid-change keeps what they are looking at, so that their save is seen to be the later one.
const isMidChange = () =>
  queue.changes.length ||
  store.selection ||
  document.querySelector("dialog[open], [role=menu], input:not([type=checkbox]):focus");

export async function refresh() {
  const shown = store.state;
  const state = await get("state", { text: shown.text_digest });
  if (store.state !== shown) return refresh(); // another answer came first, and either could be the older
  if (state.revision !== shown.revision && isMidChange()) return;
  setState(state);
  if (state.revision !== shown.revision && !state.news) toast(`${state.saved.by}: ${state.saved.summary}`);
}

async function check() {
  if (document.hidden || isMidChange()) return;
  const pulse = await get("pulse");
  if (Object.keys(pulse).some((name) => JSON.stringify(pulse[name]) !== JSON.stringify(store.state[name])))
    await refresh();
}

export function watch() {
  // A failed look is harmless: the next one follows, and a failed save says so itself.
  const look = () => check().catch(() => {});
  const later = () => setTimeout(() => look().then(later), isAnalysing() ? ANALYSING_MS : IDLE_MS);
  document.addEventListener("visibilitychange", look);
  later();
}
