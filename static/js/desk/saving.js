// The save queue. Changes go out one at a time and in order, and leave it only when saved, refused or discarded.
// A change is { edit, label, preview }, { restore, label }, or { direction: "undo" or "redo" }.

import { plotsInHand } from "./plots.js";
import { get, post } from "./server.js";
import { stash, takeOver } from "./stash.js";
import { emit, setPreviews, setState, store } from "./store.js";
import { toast } from "./toast.js";
import { record, restoreFor, trailAt } from "./trail.js";

const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];
const NOT_WORTH_RETRYING = [400, 413, 422];

export const queue = {
  changes: [],
  base: 0, // the revision that the first change builds on
  trouble: null, // why the last attempt failed: an Error, with status 409 for a conflict
  refusal: "", // why the last refused change was refused
};

const answers = new WeakMap();
let sending = false;
let failures = 0;
let retryTimer;
let stashed = true;

export const inConflict = () => queue.trouble?.status === 409;

/** Resolves to true once the change is saved, or to false if it is refused or discarded. */
export function submit(change) {
  if (!queue.changes.length) queue.base = store.state.revision;
  const queued = { ...change, seen: store.state.revision };
  queue.changes.push(queued);
  const answer = new Promise((resolve) => answers.set(queued, resolve));
  if (!queue.trouble) drain(); // first, so that the server works while the page paints
  changed();
  setPreviews(previews());
  return answer;
}

/** `patches` show the edit at once, by figure index. `label` names it if it has to wait. */
export const send = (edit, label, patches) =>
  submit({ edit, label, preview: patches && { text: store.state.text_digest, patches } });

export const canStep = (direction) =>
  queue.changes.length
    ? direction === "undo" || queue.changes.at(-1).direction === "undo"
    : trailAt(store.state.revision)[direction].length > 0;

/** The waiting changes, less those that were undone while they waited. */
export function netChanges() {
  const [kept, undone] = [[], []];
  for (const change of queue.changes) {
    if (!change.direction) kept.push(change);
    else if (change.direction === "undo") undone.push(...kept.splice(-1));
    else kept.push(...undone.splice(-1));
  }
  return kept;
}

/** Resolves to whether everything is saved, as soon as that is so or an attempt has failed. */
export async function settled() {
  while (sending) await sending;
  return !queue.changes.length;
}

export function retryNow() {
  if (!inConflict()) drain();
}

export function applyAgain() {
  keepOnly(netChanges());
  queue.base = store.state.revision;
  changed();
  drain();
}

export async function discard() {
  await settled();
  keepOnly([]);
  changed();
  setPreviews([]);
}

export function resume() {
  Object.assign(queue, takeOver());
  addEventListener("online", retryNow);
  addEventListener("beforeunload", (event) => stashed || event.preventDefault());
  setPreviews(previews());
  changed();
  drain();
}

function keepOnly(kept) {
  for (const change of queue.changes) if (!kept.includes(change)) answers.get(change)?.(false);
  Object.assign(queue, { changes: kept, trouble: null });
}

// In a conflict the page shows the other person's version untouched.
const previews = () => (inConflict() ? [] : netChanges().flatMap(({ preview }) => preview ?? []));

function changed() {
  stashed = stash(queue.base, queue.changes);
  emit("saving");
}

function drain() {
  clearTimeout(retryTimer);
  sending ||= sendAll().finally(() => {
    sending = false;
    if (queue.changes.length && !queue.trouble) drain();
  });
}

async function sendAll() {
  while (queue.changes.length) {
    const [change] = queue.changes;
    let state = null;
    try {
      state = await sendOne(change);
    } catch (failure) {
      if (!NOT_WORTH_RETRYING.includes(failure.status)) return holdUp(failure);
      queue.refusal = failure.message;
      toast(`Not saved: ${failure.message}`, { error: true });
    }
    failures = 0;
    queue.changes.shift();
    queue.trouble = null;
    if (state) {
      record(change.direction, queue.base, state.holds_change);
      queue.base = state.holds_change;
      setState(state, previews());
      if (change.direction) toast(state.saved.summary);
    } else setPreviews(previews());
    changed();
    answers.get(change)?.(Boolean(state));
  }
}

async function sendOne({ edit, seen, direction, restore = direction && restoreFor(direction, queue.base) }) {
  if (!edit && !restore) return null;
  return post("edit", { revision: queue.base, seen, edit, restore, text: store.state.text_digest, ...plotsInHand() });
}

async function holdUp(failure) {
  let latest;
  if (failure.status === 409) {
    try {
      latest = await get("state", { text: store.state.text_digest });
    } catch (another) {
      failure = another;
    }
  }
  queue.trouble = failure;
  if (latest) setState(latest, []);
  else retryTimer = setTimeout(retryNow, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  emit("saving");
}
