import { byId, button } from "./dom.js";

const SHOWN_MS = 4000;
const ERROR_MS = 9000;
let timer;

/** Says something to screen readers alone. */
export function announce(words) {
  byId("announcer").textContent = words;
}

/** `action` is an optional [label, function]. */
export function toast(words, { error = false, action } = {}) {
  const box = byId("toast");
  const hide = () => box.matches(":popover-open") && box.hidePopover();
  hide(); // showing it again puts it above any dialog that has opened since
  box.classList.toggle("error", error);
  box.replaceChildren(words, action ? button(action[0], () => (hide(), action[1]())) : "");
  box.showPopover();
  announce(words);
  clearTimeout(timer);
  timer = setTimeout(hide, error || action ? ERROR_MS : SHOWN_MS);
}
