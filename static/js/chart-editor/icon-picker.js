import { refresher, request } from "../request.js";
import { fromTemplate } from "../showing.js";

const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");

/** A search box over a grid of radio buttons named "icon". The form around it hears their changes. */
export class IconPicker {
  #found = null;
  #icon = "";

  constructor(fieldset, url, fail) {
    this.fieldset = fieldset;
    this.search = fieldset.querySelector("[type=search]");
    this.grid = fieldset.querySelector("[data-icons]");
    this.refresh = refresher(
      () => request(`${url}?${new URLSearchParams({ q: this.search.value })}`),
      ({ icons }) => {
        this.#found = icons;
        this.#fill();
      },
      fail,
    );
    this.search.addEventListener("input", this.refresh);
  }

  reset() {
    this.search.value = this.#icon = "";
    this.#found = null;
    this.fieldset.hidden = true;
    this.grid.replaceChildren();
  }

  set visible(visible) {
    if (visible && this.fieldset.hidden && !this.#found) this.refresh();
    this.fieldset.hidden = !visible;
  }

  /** The icon that the chart shows, whether chosen or automatic. */
  set icon(name) {
    const first = !this.#icon;
    this.#icon = name;
    if (this.#found && (first || !this.#check())) this.#fill();
  }

  #fill() {
    // Until there is a search, the chart's own icon leads.
    const leading = this.#icon && !this.search.value.trim() ? [this.#icon] : [];
    this.grid.replaceChildren(...[...new Set([...leading, ...this.#found])].map(tile));
    this.#check();
  }

  #check() {
    const status = this.fieldset.querySelector("[data-icon-status]");
    const text = this.#found.length ? this.#icon && `Showing: ${labelOf(this.#icon)}` : "No icon matches. Try a simpler word.";
    if (status.textContent !== text) status.textContent = text;
    const buttons = [...this.grid.querySelectorAll("input")];
    for (const button of buttons) button.checked = button.value === this.#icon;
    return buttons.some((button) => button.checked);
  }
}

function tile(name) {
  const label = fromTemplate("icon-tile");
  label.title = labelOf(name);
  Object.assign(label.querySelector("input"), { value: name, ariaLabel: label.title });
  label.querySelector("i").className = `fa-solid fa-${name}`;
  return label;
}
