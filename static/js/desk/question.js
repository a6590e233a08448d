// A small form in a dialog.

import { byId, element } from "./dom.js";

/**
 * Resolves to the FormData, or to null if cancelled.
 * A field is { label, options: { value: words } } for a list, or { label } with an input's attributes.
 */
export function ask({ title, hint, fields = [], confirm = "Save" }) {
  const dialog = byId("question");
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("[value=yes]").textContent = confirm;
  dialog
    .querySelector(".dialog-body")
    .replaceChildren(...(hint ? [element("p", { class: "muted" }, hint)] : []), ...fields.map(field));
  dialog.returnValue = "";
  dialog.showModal();
  (dialog.querySelector("input") ?? dialog.querySelector("[value=yes]")).focus();
  dialog.querySelector("input:not([type=checkbox])")?.select();
  return new Promise((resolve) => {
    const answer = () => resolve(dialog.returnValue === "yes" ? new FormData(dialog.querySelector("form")) : null);
    dialog.addEventListener("close", answer, { once: true });
  });
}

function field({ label, options, ...attributes }) {
  if (attributes.type === "checkbox") return element("label", { class: "check" }, element("input", attributes), label);
  const id = `question-${attributes.name}`;
  const option = ([value, words]) => element("option", { value, selected: value === attributes.value }, words);
  const control = options
    ? element("select", { id, name: attributes.name }, ...Object.entries(options).map(option))
    : element("input", { id, autocomplete: "off", ...attributes });
  return element("div", { class: "field" }, element("label", { for: id }, label), control);
}
