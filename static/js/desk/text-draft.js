// A revision of the text that is being typed survives a reload, or a save that never arrives.

const form = document.getElementById("revise");
const KEY = `infographix-draft:${location.pathname}`;
const { text, started_from: startedFrom } = form.elements;

const draft = JSON.parse(sessionStorage.getItem(KEY));
const wasSaved = draft?.sent && draft.startedFrom !== startedFrom.value;
if (draft && !wasSaved && draft.text !== text.value) {
  [text.value, startedFrom.value] = [draft.text, draft.startedFrom];
  document.getElementById("draft-restored").hidden = false;
}

const keep = (sent) =>
  sessionStorage.setItem(KEY, JSON.stringify({ text: text.value, startedFrom: startedFrom.value, sent }));
text.addEventListener("input", () => keep(false));
form.addEventListener("submit", () => keep(true));
form.querySelector("[data-cancel]").addEventListener("click", () => sessionStorage.removeItem(KEY));
