// A card for each chart. Only those in or near view are drawn, so a long article is as quick as a short one.

import { askTopic, openArrangeMenu } from "./arranging.js";
import { button, byId, notice, refill, reveal } from "./dom.js";
import { downloadUrl, openFormatsMenu } from "./downloads.js";
import { openEditor } from "./editor-bridge.js";
import { plot } from "./plot.js";
import { fetchPlots, keepPlots, plotOf } from "./plots.js";
import { accept } from "./reviewing.js";
import { queue } from "./saving.js";
import { chartOf, chartsHolding, emit, on, store } from "./store.js";
import { counted } from "./wording.js";

const NEAR_PX = 600;
const BREATH_MS = 15;
const RETRY_MS = 4000;

const pane = byId("charts-pane");
/** By chart key: { node, chart, plot (the one drawn), failure }. */
export const cards = new Map();
let nextDraw;
let awaitingPaint = false;
let followed; // the card to keep in view while those around it are drawn and change height

function makeCard(key) {
  const node = byId("card").content.firstElementChild.cloneNode(true);
  const listen = (name, act) =>
    node.querySelector(`[data-${name}]`).addEventListener("click", (event) => act(chartOf(key), event.currentTarget));
  node.dataset.chart = key;
  listen("edit", () => openEditor(key));
  listen("arrange", openArrangeMenu);
  listen("formats", openFormatsMenu);
  listen("accept", (chart) => accept(unchecked(chart)));
  return { node };
}

const unchecked = (chart) => chart.figures.filter((index) => !store.figures[index].reviewed);

function describe(card) {
  const { node, chart, plot: drawn, failure } = card;
  const waiting = unchecked(chart).length;
  const described = JSON.stringify([chart.digest, chart.out_of_date, waiting, drawn?.warnings, failure]);
  if (described === card.described) return;
  card.described = described;
  node.ariaLabel = chart.headline;
  node.querySelector(".plot").ariaLabel = chart.alt || chart.headline;
  node.querySelector("[data-reason]").textContent = chart.reason;
  node.querySelector("[data-file]").href = downloadUrl(chart, "svg");
  node.querySelector("[data-accept]").disabled = !waiting;
  node.querySelector("[data-accept] span").textContent = waiting ? `Accept ${counted(waiting, "figure")}` : "Checked";
  const warnings = [...new Set([...chart.warnings, ...(drawn?.warnings ?? [])])];
  refill(node.querySelector(".card-flags"), [chart.out_of_date, chart.needs_topic, warnings, failure], () => [
    failure && notice("error", `This chart could not be drawn. ${failure}`),
    chart.out_of_date && notice("warning", `Out of date. ${chart.out_of_date}`),
    chart.needs_topic &&
      notice(
        "info",
        "The labels do not say what this is about.",
        button("Set a topic", () => askTopic(chartOf(chart.key))),
      ),
    ...warnings.map((words) => notice("warning", words)),
  ]);
}

function arrange(list, charts) {
  charts.forEach(({ key }, place) => {
    const { node } = cards.get(key);
    if (list.children[place] !== node) list.insertBefore(node, list.children[place] ?? null);
  });
}

function update({ charts, figures, plots }) {
  const pickedBefore = [...cards.values()].find(({ chart }) => chart.figures.includes(store.picked))?.chart;
  keepPlots(plots);
  for (const [key, { node }] of cards) {
    if (chartOf(key)) continue;
    Plotly.purge(node.querySelector(".plot"));
    node.remove();
    cards.delete(key);
  }
  for (const chart of charts)
    cards.set(chart.key, Object.assign(cards.get(chart.key) ?? makeCard(chart.key), { chart }));
  const weak = charts.filter((chart) => chart.weak);
  arrange(byId("weak-charts"), weak);
  arrange(
    byId("charts"),
    charts.filter((chart) => !chart.weak),
  );
  byId("weak").hidden = !weak.length;
  byId("weak").open ||= weak.length > 0 && weak.length === charts.length;
  byId("weak").querySelector("[data-count]").textContent = weak.length;
  byId("no-figures").hidden = figures.length > 0;
  byId("no-charts").hidden = charts.length > 0 || !figures.length;
  const picked = chartsHolding(store.picked)[0];
  if (picked && picked.digest !== pickedBefore?.digest) showPicked();
  else drawNear();
}

function distance({ node }) {
  if (node.closest("details:not([open])")) return Infinity;
  const [frame, box] = [pane.getBoundingClientRect(), node.getBoundingClientRect()];
  return Math.max(0, frame.top - box.bottom, box.top - frame.bottom);
}

/** Draws one card, the nearest, and comes back for the next once the browser has painted it. */
function drawNear() {
  clearTimeout(nextDraw);
  if (awaitingPaint) return;
  const stale = [...cards.values()].filter((card) => !card.plot || card.plot !== plotOf(card.chart));
  // While a correction is on its way, nothing out of sight may hold up its answer.
  const reach = queue.changes.length ? 0 : NEAR_PX;
  const ranked = stale.map((card) => [card, card === followed ? -1 : distance(card)]).sort((a, b) => a[1] - b[1]);
  const near = ranked.filter(([, away]) => away <= reach).map(([card]) => card);
  const ready = near.find((card) => plotOf(card.chart));
  fetchMissing(near.filter((card) => !plotOf(card.chart)));
  if (!ready) return;
  draw(ready);
  awaitingPaint = true;
  requestAnimationFrame(() => setTimeout(afterPaint, BREATH_MS));
}

function afterPaint() {
  awaitingPaint = false;
  drawNear();
}

async function fetchMissing(missing) {
  try {
    if (await fetchPlots(missing.map(({ chart }) => chart))) drawNear();
  } catch (failure) {
    for (const card of missing) describe(Object.assign(card, { failure: failure.message }));
    nextDraw = setTimeout(drawNear, RETRY_MS);
  }
}

function draw(card) {
  const isFirst = !card.plot;
  Object.assign(card, { plot: plotOf(card.chart), failure: null });
  const { width, height } = card.plot.figure.layout;
  const container = card.node.querySelector(".plot");
  Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
  card.node.style.setProperty("--chart-paper", card.plot.figure.layout.paper_bgcolor);
  plot(container, card.plot.figure);
  card.node.dataset.drawn = card.chart.digest;
  describe(card);
  if (followed?.node.isConnected) reveal(pane, followed.node, 16);
  emit("drawn", { card, container, isFirst });
}

/** Brings the picked figure's chart into view, unless one of its charts is there already. */
function showPicked() {
  const holding = chartsHolding(store.picked).map(({ key }) => cards.get(key));
  followed = holding.find((card) => distance(card) === 0) ?? holding[0];
  if (followed?.chart.weak) byId("weak").open = true;
  if (followed) reveal(pane, followed.node, 16);
  drawNear();
}

function scrolled() {
  // Drawing leaves the followed card in view, so if it has left, the reader has moved on.
  if (followed && distance(followed) > 0) followed = null;
  drawNear();
}

export function startCards() {
  on("state", update);
  on("figures", () => cards.forEach(describe));
  on("pick", showPicked);
  on("saving", () => queue.changes.length || drawNear());
  pane.addEventListener("scroll", scrolled, { passive: true });
  for (const name of ["wheel", "pointerdown", "keydown"])
    pane.addEventListener(name, () => (followed = null), { passive: true });
  byId("weak").addEventListener("toggle", drawNear);
  new ResizeObserver(drawNear).observe(pane);
}
