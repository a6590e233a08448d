import { request } from "../request.js";
import { showNotices, whileBusy } from "../showing.js";

const form = document.getElementById("paste");
const { text: box, title, file: picker } = form.elements;
const submitButton = form.querySelector("[type=submit]");
const putBack = form.querySelector("[data-put-back]");
const limits = { characters: Number(form.dataset.maxCharacters), bytes: Number(form.dataset.maxBytes) };
const DRAFT = `infographix-paste-${form.dataset.user}`;

let replaced = "";
let reading = Promise.resolve(true);

const complain = (...messages) => showNotices(document.getElementById("paste-errors"), "error", messages);
const tell = (news) => (form.querySelector("[data-news]").textContent = news);
const counted = (number) => number.toLocaleString("en-GB");
const characters = () => [...box.value].length; // as the server counts them

function textChanged() {
  const count = form.querySelector("[data-count]");
  const words = box.value.match(/\S+/g)?.length ?? 0;
  const over = characters() - limits.characters;
  count.classList.toggle("over-limit", over > 0);
  if (over > 0) count.textContent = `${counted(over)} over the limit of ${counted(limits.characters)} characters`;
  else count.textContent = words ? `${counted(words)} ${words === 1 ? "word" : "words"}` : "";
  // Kept for this tab only, so that a reload loses nothing. A longer text would not fit in the browser's store.
  if (over <= limits.characters) sessionStorage.setItem(DRAFT, box.value);
}

function replaceText(text, news) {
  if (box.value !== text) replaced = box.value;
  putBack.hidden = !replaced.trim();
  box.value = text;
  box.scrollTop = 0;
  complain();
  tell(news);
  textChanged();
}

async function readFile(file) {
  try {
    if (file.size > limits.bytes) throw new Error(`It is over ${limits.bytes / 1e6} MB. Paste its text instead.`);
    tell(`Reading ${file.name}…`);
    const body = new FormData();
    body.set("file", file);
    replaceText((await request(form.dataset.readUrl, { body })).text, `Read from ${file.name}.`);
    submitButton.focus();
    return true;
  } catch (error) {
    tell("");
    complain(`${file.name} could not be read. ${error.message}`);
    return false;
  } finally {
    picker.value = "";
  }
}

function take(files) {
  if (files.length > 1) complain("Drop one file at a time.");
  else if (files.length) reading = readFile(files[0]).finally(() => (reading = Promise.resolve(true)));
}

async function submit() {
  if (!(await reading)) return;
  try {
    if (characters() > limits.characters) {
      const size = `The text has ${counted(characters())} characters and the limit is ${counted(limits.characters)}.`;
      throw new Error(`${size} Split it into shorter articles.`);
    }
    const { url } = await request(form.action, { body: new URLSearchParams({ text: box.value, title: title.value }) });
    sessionStorage.removeItem(DRAFT);
    location.assign(url);
    // Busy until the next page has come, or a second click would make a second article.
    await new Promise((cameBack) => addEventListener("pageshow", cameBack, { once: true }));
  } catch (error) {
    complain(error.message);
    box.focus();
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(submitButton, submit);
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
box.addEventListener("input", () => {
  complain();
  textChanged();
});
picker.addEventListener("change", () => take(picker.files));
form.querySelector("[data-example]").addEventListener("click", () => {
  replaceText(JSON.parse(document.getElementById("example-text").textContent), "This is an invented article.");
  submitButton.focus();
});
putBack.addEventListener("click", () => {
  replaceText(replaced, "");
  putBack.hidden = true;
  box.focus();
});

// The whole window takes a drop, since a near miss would make the browser leave the page for the file.
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") take(event.dataTransfer.files);
  });
}

box.value ||= sessionStorage.getItem(DRAFT) ?? "";
textChanged();
