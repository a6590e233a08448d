import { refresher, respond } from "../request.js";
import { showNotices } from "../showing.js";

const POLL_MS = 3000;

const filters = document.getElementById("filters");
const results = document.getElementById("results");
const errors = document.getElementById("library-errors");
const dialog = document.getElementById("rename");

// The address always names the list on show, so that a reload or the Back button finds it again.
const refresh = refresher(
  async () => (await respond(location.href)).text(),
  (html) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    results.replaceChildren(...page.getElementById("results").childNodes);
    const count = document.getElementById("result-count");
    const { textContent } = page.getElementById("result-count");
    if (count.textContent !== textContent) count.textContent = textContent;
    showNotices(errors, "error");
  },
  (error) => showNotices(errors, "error", [error.message]),
);

function search(event) {
  event.preventDefault();
  const query = new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  refresh();
}

filters.addEventListener("input", search);
filters.addEventListener("submit", search);

results.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-rename]");
  if (!button) return;
  const form = dialog.querySelector("form");
  form.action = button.dataset.rename;
  form.elements.title.value = button.dataset.title;
  dialog.showModal();
  form.elements.title.select();
});

setInterval(() => {
  const inUse = dialog.open || results.contains(document.activeElement);
  if (results.querySelector("[data-pending]") && !inUse && !document.hidden) refresh();
}, POLL_MS);
