// The Plotly figures of the charts, laid out by the server for the width of a card.

import { byId } from "./dom.js";
import { get } from "./server.js";
import { store } from "./store.js";

const [NARROWEST, WIDEST] = [280, 4000];
const AT_ONCE = 6;

const byDigest = new Map();
let fetching = false;

export const plotWidth = () => Math.max(NARROWEST, Math.min(WIDEST, byId("charts").clientWidth - 2));

export function plotOf(chart) {
  const found = byDigest.get(chart.digest);
  return found?.figure.layout.width === plotWidth() ? found : null;
}

/** Sent with a save, so that its answer can bring the charts that it changed. */
export const plotsInHand = () => ({ width: plotWidth(), charts: store.state.charts.map(({ digest }) => digest) });

export function keepPlots(plots = {}) {
  for (const [digest, plot] of Object.entries(plots)) byDigest.set(digest, plot);
  const wanted = new Set(store.state.charts.map(({ digest }) => digest));
  for (const digest of byDigest.keys()) if (!wanted.has(digest)) byDigest.delete(digest);
}

/** Resolves to whether it is worth looking again for charts to draw. */
export async function fetchPlots(charts) {
  if (fetching || !charts.length) return false;
  fetching = true;
  const { revision } = store.state;
  const width = plotWidth();
  try {
    const keys = charts.slice(0, AT_ONCE).map(({ key }) => key);
    keepPlots(await get("plots", { revision, width, keys: keys.join() }));
    return revision !== store.state.revision || width !== plotWidth() || charts.some(plotOf);
  } finally {
    fetching = false;
  }
}
