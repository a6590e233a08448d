// Which figures share a chart.

import { openMenu } from "./menu.js";
import { ask } from "./question.js";
import { send } from "./saving.js";
import { chartsHolding, pickedFigure, store } from "./store.js";
import { toast } from "./toast.js";
import { factOf } from "./wording.js";

/** Other charts as menu items, the nearest in the article first. */
function chartsToJoin(figure, isOther, run) {
  const away = (chart) =>
    Math.min(...chart.figures.map((index) => Math.abs(store.figures[index].words[0] - figure.words[0])));
  const others = store.state.charts.filter(isOther).sort((a, b) => away(a) - away(b));
  return others.map((chart) => ({
    label: chart.headline,
    detail: chart.data.map(({ printed }) => printed).join(", "),
    run: () => run(chart.key),
  }));
}

export function openMoveMenu(anchor) {
  const figure = pickedFigure();
  const homes = chartsHolding(figure.index);
  if (!homes.length) return toast(`${figure.reads} is in no chart.`);
  const [home] = homes;
  const edit = (verb, fields) =>
    send({ op: verb.toLowerCase(), figure: figure.index, ...fields }, `${verb} ${figure.reads}`);
  const places = (run) => [
    ...(homes.some((chart) => chart.figures.length === 1)
      ? []
      : [{ label: "A chart of its own", run: () => run(null) }]),
    ...chartsToJoin(figure, (chart) => !homes.includes(chart), run),
  ];
  const moves = places((to) => edit("Move", { chart: home.key, to }));
  openMenu(anchor, [
    moves.length > 0 && {
      label: "Copy to…",
      icon: "clone",
      run: () => openMenu(anchor, ["Copy to", ...places((to) => edit("Copy", { to }))]),
    },
    home.figures.length > 1 && {
      label: "Put in another row…",
      icon: "grip-lines",
      run: () => chooseRow(anchor, figure, home),
    },
    ...(homes.length > 1 ? homes : []).map((chart) => ({
      label: "Take out of",
      detail: chart.headline,
      icon: "minus",
      run: () => edit("Remove", { chart: chart.key }),
    })),
    ...(moves.length ? [null, "Move to", ...moves] : ["There is no other chart to move it to."]),
  ]);
}

function chooseRow(anchor, figure, chart) {
  const move = (row) =>
    send({ op: "row", figure: figure.index, chart: chart.key, row }, `Move ${figure.reads} to the row “${row}”`);
  const own = chart.data.find((datum) => datum.figure === figure.index)?.label;
  const newRow = async () => {
    const answer = await ask({
      title: `A new row for ${figure.reads}`,
      fields: [{ label: "Label", name: "row", required: true, maxlength: 500 }],
    });
    if (answer) move(answer.get("row"));
  };
  const rows = [...new Set(chart.data.map(({ label }) => label))].filter((label) => label);
  openMenu(anchor, [
    ...rows.map((label) => ({ label, checked: label === own, run: () => move(label) })),
    null,
    { label: "A new row…", icon: "plus", run: newRow },
  ]);
}

export function openArrangeMenu(chart, anchor) {
  const merge = (to) => send({ op: "merge", chart: chart.key, to }, `Merge “${chart.headline}” into another chart`);
  const merges = chartsToJoin(store.figures[chart.figures[0]], (other) => other.key !== chart.key, merge);
  const rule = (exclusive, label, detail) => ({
    label,
    detail,
    checked: chart.exclusive === exclusive,
    run: () => send({ op: "exclusive", chart: chart.key, exclusive }, `${label}: “${chart.headline}”`),
  });
  const rulings = [
    null,
    rule(true, "The parts exclude each other", "As votes do, so they can share a donut"),
    rule(false, "The parts may overlap", "As when people can give several answers"),
  ];
  openMenu(anchor, [
    { label: "Set the topic…", detail: chart.choices.topic, icon: "tag", run: () => askTopic(chart) },
    merges.length > 0 && {
      label: "Merge with another chart…",
      icon: "object-group",
      run: () => openMenu(anchor, ["Merge with", ...merges]),
    },
    chart.figures.length > 1 && { label: "Split this chart…", icon: "scissors", run: () => askSplit(chart) },
    { label: "Dismiss this chart", icon: "eye-slash", run: () => dismissChart(chart) },
    ...(chart.figures.length > 1 ? rulings : []),
  ]);
}

async function dismissChart(chart) {
  if (await send({ op: "dismiss", figures: chart.figures }, `Dismiss “${chart.headline}”`))
    toast("Dismissed. Its figures are listed under the charts.");
}

export async function askTopic(chart) {
  const answer = await ask({
    title: "The chart’s topic",
    hint: "What the figures are about, where their own words only say “they” or “it”.",
    fields: [{ label: "Topic", name: "topic", value: chart.choices.topic, maxlength: 500 }],
  });
  if (answer)
    send(
      { op: "chart", chart: chart.key, topic: answer.get("topic").trim() || null },
      `Set the topic of “${chart.headline}”`,
    );
}

async function askSplit(chart) {
  const box = (figure) => ({
    label: `${figure.reads}  ${factOf(figure)}`,
    type: "checkbox",
    name: "figures",
    value: figure.index,
  });
  const answer = await ask({
    title: "Split this chart",
    hint: "Tick the figures that should go to a new chart.",
    fields: chart.figures.map((index) => box(store.figures[index])),
    confirm: "Split",
  });
  const figures = answer?.getAll("figures").map(Number);
  if (figures?.length) send({ op: "split", chart: chart.key, figures }, `Split “${chart.headline}”`);
}
