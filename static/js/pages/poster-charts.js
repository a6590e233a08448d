/** The list in which a poster's charts are ticked and ordered. `onChange` gets their keys in order. */
export class ChartList {
  #keys = [];

  constructor(list, most, onChange) {
    Object.assign(this, { list, most, rows: [...list.children] });
    const keyAt = (target) => target.closest?.("li")?.dataset.key;
    const move = (key, place) => onChange(this.#keys.filter((other) => other !== key).toSpliced(place, 0, key));
    let dragged = null;

    list.addEventListener("change", ({ target }) => {
      const others = this.#keys.filter((key) => key !== keyAt(target));
      onChange(target.checked ? [...others, keyAt(target)] : others);
    });
    list.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-move]");
      if (button?.ariaDisabled === "false") move(keyAt(button), this.#keys.indexOf(keyAt(button)) + Number(button.dataset.move));
    });
    list.addEventListener("dragstart", ({ target, dataTransfer }) => {
      dragged = keyAt(target);
      dataTransfer.effectAllowed = "move";
    });
    list.addEventListener("dragover", (event) => {
      const key = dragged && this.#keys.find((each) => each === keyAt(event.target));
      if (key) event.preventDefault();
      this.#markDropPlace(key);
    });
    list.addEventListener("drop", (event) => {
      event.preventDefault();
      move(dragged, this.#keys.indexOf(keyAt(event.target)));
    });
    list.addEventListener("dragend", () => this.#markDropPlace((dragged = null)));
  }

  /** The chosen charts come first, and the rest keep their rank. */
  show(keys) {
    this.#keys = keys;
    const placeOf = (row) => keys.indexOf(row.dataset.key);
    for (const row of this.rows) {
      const chosen = placeOf(row) >= 0;
      const [box, up, down] = row.querySelectorAll("input, button");
      Object.assign(box, { checked: chosen, disabled: chosen ? keys.length === 1 : keys.length >= this.most });
      up.ariaDisabled = placeOf(row) <= 0;
      down.ariaDisabled = placeOf(row) === keys.length - 1;
      row.draggable = chosen;
    }
    const rank = (row) => (placeOf(row) >= 0 ? placeOf(row) : keys.length);
    const ordered = this.rows.toSorted((one, other) => rank(one) - rank(other));
    if (ordered.every((row, place) => row === this.list.children[place])) return;
    const focused = document.activeElement;
    this.list.append(...ordered);
    focused.focus({ preventScroll: true });
  }

  #markDropPlace(key) {
    for (const row of this.rows) row.classList.toggle("drop-place", row.dataset.key === key);
  }
}
