// Builds elements. Strings always become text nodes, so nothing an article says is ever read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, { data = {}, ...attributes } = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made.dataset, data);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.filter((child) => child));
  return made;
}

export const icon = (name) => element("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

export const button = (label, click, look = "") =>
  element("button", { type: "button", class: `button small ${look}`, click }, label);

export const notice = (tone, words, ...buttons) =>
  element("div", { class: `notice with-actions ${tone}` }, element("div", {}, words), ...buttons);

const shown = new WeakMap();

/** Rebuilds only when `content` has changed, so that focus is kept and screen readers are not told twice. */
export function refill(container, content, build) {
  const signature = JSON.stringify(content);
  if (shown.get(container) === signature) return;
  shown.set(container, signature);
  container.replaceChildren(...build().filter((child) => child));
}

/** Scrolls `scroller` as little as shows `target` with some room around it. */
export function reveal(scroller, target, room = 0, behavior = "instant") {
  const frame = scroller.getBoundingClientRect();
  const box = target.getBoundingClientRect();
  const above = box.top - room - frame.top;
  const below = box.bottom + room - frame.bottom;
  const top = above < 0 ? above : Math.max(0, Math.min(below, above));
  if (top) scroller.scrollBy({ top, behavior });
}
