/** A tablist whose tabs name their panels in aria-controls. */
export class Tabs {
  constructor(list) {
    this.tabs = [...list.children];
    list.addEventListener("click", ({ target }) => this.tabs.includes(target) && this.select(target.id));
    list.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step) return;
      this.select(this.tabs.at((this.tabs.indexOf(this.current) + step) % this.tabs.length).id);
      this.current.focus();
    });
  }

  get current() {
    return this.tabs.find((tab) => tab.ariaSelected === "true");
  }

  select(id) {
    for (const tab of this.tabs) {
      const selected = tab.id === id;
      Object.assign(tab, { ariaSelected: selected, tabIndex: selected ? 0 : -1 });
      document.getElementById(tab.getAttribute("aria-controls")).hidden = !selected;
    }
  }
}
