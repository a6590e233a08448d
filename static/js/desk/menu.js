// A menu made on demand. An item is a heading (a string), a rule (null), or { label, detail, icon, checked, run }.

import { element, icon } from "./dom.js";

const GAP = 6;

export function openMenu(anchor, items) {
  const returnTo = document.activeElement;
  const menu = element("div", {
    class: "menu-items floating",
    role: "menu",
    popover: "auto",
    "aria-label": anchor.ariaLabel ?? anchor.textContent,
  });
  const close = () => {
    menu.remove();
    anchor.ariaExpanded = "false";
    if (document.activeElement === document.body) returnTo.focus({ preventScroll: true });
  };
  menu.append(...items.filter((item) => item !== false).map((item) => entry(item, close)));
  menu.addEventListener("toggle", ({ newState }) => newState === "closed" && close());
  menu.addEventListener("keydown", (event) => navigate(event, menu, close));
  document.querySelector("main").append(menu);
  menu.showPopover();
  anchor.ariaExpanded = "true";
  place(menu, anchor.getBoundingClientRect());
  (menu.querySelector("[aria-checked=true]") ?? menu.querySelector("button"))?.focus({ preventScroll: true });
}

function entry(item, close) {
  if (item === null) return element("hr");
  if (typeof item === "string") return element("div", { class: "menu-note", role: "presentation" }, item);
  const isChoice = "checked" in item;
  const attributes = {
    role: isChoice ? "menuitemradio" : "menuitem",
    "aria-checked": isChoice && String(item.checked),
    click() {
      close();
      item.run();
    },
  };
  const mark = isChoice ? "check" : item.icon;
  const words = element("span", {}, item.label, item.detail && element("span", { class: "hint" }, item.detail));
  return element("button", attributes, mark && icon(mark), words);
}

function navigate(event, menu, close) {
  const entries = [...menu.querySelectorAll("button")];
  const at = entries.indexOf(document.activeElement);
  const to = { ArrowDown: (at + 1) % entries.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  event.stopPropagation();
  if (to !== undefined) entries.at(to)?.focus();
  else if (event.key === "Tab" || event.key === "Escape") close();
  else return;
  event.preventDefault();
}

function place(menu, anchor) {
  const [above, below] = [anchor.top - 2 * GAP, innerHeight - anchor.bottom - 2 * GAP];
  const upward = menu.offsetHeight > below && above > below;
  menu.style.maxHeight = `${Math.min(480, upward ? above : below)}px`;
  menu.style.top = `${upward ? anchor.top - GAP - menu.offsetHeight : anchor.bottom + GAP}px`;
  const fitsRight = anchor.left + menu.offsetWidth + GAP < innerWidth;
  menu.style.left = `${fitsRight ? anchor.left : Math.max(GAP, anchor.right - menu.offsetWidth)}px`;
}
