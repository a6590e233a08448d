// Puts the server's answers on the page.

/** `preview` is what `previews.preview_of` made. In an <img>, an SVG's styles stay its own. */
export function showPreview(image, preview) {
  const before = image.src;
  image.src = URL.createObjectURL(new Blob([preview.svg], { type: "image/svg+xml" }));
  Object.assign(image, { width: preview.width, height: preview.height, alt: preview.alt, hidden: false });
  if (before) URL.revokeObjectURL(before);
}

/** Replaces what `holder` shows with one notice for each message. `kind` is "warning" or "error". */
export function showNotices(holder, kind, messages = []) {
  // Left alone if unchanged, or a screen reader would repeat them at every keystroke.
  if (holder.textContent === messages.join("")) return;
  const notice = (textContent) => Object.assign(document.createElement("p"), { className: `notice ${kind}`, textContent });
  holder.replaceChildren(...messages.map(notice));
}

/** A copy of the one element in the <template> with this id. */
export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** Marks `button` as busy until `work` is done. It keeps the focus, which a disabled button would lose. */
export async function whileBusy(button, work) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  try {
    await work();
  } finally {
    button.ariaDisabled = null;
  }
}
