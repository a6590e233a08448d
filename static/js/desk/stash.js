// Unsaved changes, kept in the browser so that they outlive a reload or a closed tab.

import { page } from "./store.js";

const PREFIX = `infographix-unsaved:${page.user}:${page.article}:`;
const OWN_KEY = PREFIX + Math.random().toString(36).slice(2);

/** False if the browser has no room, or keeps nothing. */
export function stash(base, changes) {
  try {
    if (changes.length) localStorage.setItem(OWN_KEY, JSON.stringify({ base, changes, at: Date.now() }));
    else localStorage.removeItem(OWN_KEY);
    return true;
  } catch {
    return !changes.length;
  }
}

/** Takes over what any tab left unsaved. If that tab is still open no harm is done: a change sent twice is saved once. */
export function takeOver() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const left = keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => a.at - b.at);
    const found = { base: Math.min(...left.map(({ base }) => base)), changes: left.flatMap(({ changes }) => changes) };
    if (stash(found.base, found.changes)) keys.forEach((key) => localStorage.removeItem(key));
    return found;
  } catch {
    return { changes: [] };
  }
}
