// What undo and redo go back to. A step is { before, after }, two revision numbers.
// The trail ends when anyone else saves, since going back past their change would silently drop it.

import { page } from "./store.js";

const KEY = `infographix-trail:${page.article}`;
const empty = (at) => ({ at, undo: [], redo: [] });

let trail = JSON.parse(sessionStorage.getItem(KEY)) ?? empty(0);

export const trailAt = (revision) => (trail.at === revision ? trail : empty(revision));

export const savedSince = (revision) => trail.at > revision;

/** The restore that undoes or redoes the last step, or null if there is none. */
export function restoreFor(direction, revision) {
  const step = trailAt(revision)[direction].at(-1);
  if (!step) return null;
  return direction === "undo"
    ? { to: step.before, of: step.after, verb: "Undid" }
    : { to: step.after, of: step.after, verb: "Redid" };
}

/** `direction` is "undo" or "redo", or nothing for a new change. */
export function record(direction, before, after) {
  trail = trailAt(before);
  if (direction) trail[direction === "undo" ? "redo" : "undo"].push(trail[direction].pop());
  else if (before !== after) trail = { undo: [...trail.undo, { before, after }], redo: [] };
  trail.at = after;
  sessionStorage.setItem(KEY, JSON.stringify(trail));
}
