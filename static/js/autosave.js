const TYPING_PAUSE_MS = 600;

/** Gathers changes to named fields, so that a burst of typing is one revision. */
export class Autosave {
  #waiting = {};
  #sent = new Map(); // changes -> the promise of their save
  #timer;

  /** `save(changes)` resolves to whether they were saved. `onChange` runs whenever `unsaved` may differ. */
  constructor(save, onChange) {
    this.save = save;
    this.onChange = onChange;
  }

  get unsaved() {
    return Object.assign({}, ...this.#sent.keys(), this.#waiting);
  }

  get busy() {
    return Object.keys(this.unsaved).length > 0;
  }

  /** For typing: saved after a pause. */
  type(changes) {
    Object.assign(this.#waiting, changes);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
    this.onChange();
  }

  /** For a click: saved at once, as a revision of its own. */
  choose(changes) {
    this.flush();
    this.type(changes);
    return this.flush();
  }

  /** Resolves to whether everything outstanding was saved. */
  async flush() {
    clearTimeout(this.#timer);
    const changes = this.#waiting;
    if (Object.keys(changes).length) {
      this.#waiting = {};
      const settled = () => {
        this.#sent.delete(changes);
        this.onChange();
      };
      this.#sent.set(changes, null); // first, since `save` may have the fields redrawn from `unsaved`
      this.#sent.set(changes, this.save(changes).finally(settled));
    }
    return (await Promise.all(this.#sent.values())).every(Boolean);
  }
}
