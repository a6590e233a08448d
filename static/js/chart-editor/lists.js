// The controls that differ from chart to chart: its forms, its marks and their names.

import { fromTemplate } from "../showing.js";
import { setValue } from "../word-fields.js";

const NAMES = {
  labels: { field: "label", noun: "Label" },
  series: { field: "series", noun: "Series" },
};

const grouped = (data, field) => [...Map.groupBy(data, (datum) => datum[field]).values()];

/** One row per item. Rows are made anew only when the items' keys change, so that the focus stays where it is. */
function showRows(holder, template, items, keyOf, fill) {
  const keys = items.map(keyOf).join("|");
  if (holder.dataset.keys !== keys) holder.replaceChildren(...items.map(() => fromTemplate(template)));
  holder.dataset.keys = keys;
  items.forEach((item, place) => fill(holder.children[place], item, place));
}

export function showForms(holder, { forms, data }, current) {
  const fill = (tile, { name, label }) => {
    Object.assign(tile.querySelector("input"), { value: name, checked: name === current });
    const oneRing = name === "donuts" && data.length === 1;
    tile.querySelector("use").setAttribute("href", `#form-${oneRing ? "donut" : name}`);
    tile.querySelector("span").textContent = oneRing ? "Donut" : label;
  };
  showRows(holder, "form-tile", forms, ({ name }) => name, fill);
}

export function showMarks(holder, chart, choices) {
  const fill = (row, marks) => {
    const [{ figure, printed, highlighted }] = marks;
    const names = marks.map(({ label, series }) => [label, series].filter(Boolean).join(" · "));
    Object.assign(row.querySelector("input"), { value: figure, checked: choices.highlight?.includes(figure) ?? highlighted });
    row.querySelector("span").textContent = names.join(", ");
    row.querySelector("b").textContent = printed;
  };
  showRows(holder, "mark-row", grouped(chart.data, "figure"), ([{ figure }]) => figure, fill);
}

export const highlighted = (holder) => [...holder.querySelectorAll(":checked")].map(({ value }) => Number(value));

/** A field for each distinct label (or series). In a grid, one field renames every mark of its row. */
export function showNames(fieldset, chart, choices) {
  const kind = fieldset.dataset.names;
  const { field, noun } = NAMES[kind];
  const holder = fieldset.querySelector(".names");
  const rows = grouped(chart.data, field).filter(([first]) => first[field] !== null);
  const figuresOf = (row) => row.map(({ figure }) => figure).sort().join(" ");
  // While it is being typed, a name may for a moment equal another. The rows must not merge under the caret.
  const focused = holder.contains(document.activeElement) && document.activeElement;
  if (focused && rows.map(figuresOf).join("|") !== holder.dataset.keys) return;

  fieldset.hidden = chart.data.length < 2 || !rows.length;
  showRows(holder, "name-row", rows, figuresOf, (element, row, place) => {
    const input = element.querySelector("input");
    const value = row.length === 1 ? row[0].printed : "";
    input.dataset.figures = figuresOf(row);
    // Names are kept by figure, so the two marks of "27% of nurses and teachers" cannot be named apart.
    input.disabled = chart.data.some((other) => !row.includes(other) && row.some(({ figure }) => figure === other.figure));
    element.title = input.disabled ? "This shares its figure with another. Correct its words in the article." : "";
    input.ariaLabel = value ? `${noun} for ${value}` : `${noun} ${place + 1}`;
    setValue(input, choices[kind]?.[row[0].figure] ?? row[0][field]);
    element.querySelector("span").textContent = value;
  });
}

/** All the typed names, once `input` is among them. Those of figures that have left the chart are dropped. */
export function renamed(input, chart, typed) {
  const kept = chart.data.filter(({ figure }) => typed && figure in typed).map(({ figure }) => [figure, typed[figure]]);
  return Object.fromEntries([...kept, ...input.dataset.figures.split(" ").map((figure) => [figure, input.value])]);
}
