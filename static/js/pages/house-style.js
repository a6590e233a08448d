import { refresher, request } from "../request.js";
import { showNotices, showPreview, whileBusy } from "../showing.js";

const form = document.getElementById("house-style");
const part = (name) => document.querySelector(`[data-${name}]`);
const colours = part("colours");
const complain = (...messages) => showNotices(part("errors"), "error", messages);

let changed = false;

const refreshPreview = refresher(
  () => request(form.dataset.previewUrl, changed ? { body: new FormData(form) } : {}),
  ({ charts, warnings }) => {
    document.querySelectorAll(".samples img").forEach((image, place) => showPreview(image, charts[place]));
    showNotices(part("warnings"), "warning", warnings);
    complain();
  },
  (error) => complain(error.message),
);

function update() {
  [...colours.children].forEach((row, place) => {
    const [picker, code, remove] = row.querySelectorAll("input, button");
    code.ariaLabel = `Chart colour ${place + 1}`;
    picker.ariaLabel = `${code.ariaLabel}: picker`;
    remove.ariaLabel = `Remove chart colour ${place + 1}`;
    remove.disabled = colours.children.length === 1;
  });
  part("add-colour").disabled = colours.children.length >= Number(form.dataset.mostColours);
  for (const button of form.querySelectorAll("[data-clear]")) button.hidden = !form.elements[button.dataset.clear].value;
  if (changed) part("save-state").textContent = "Not saved yet";
  if (form.checkValidity()) refreshPreview();
}

function edited() {
  changed = true;
  update();
}

function addColour() {
  const used = new FormData(form).getAll("colour");
  const row = colours.lastElementChild.cloneNode(true);
  const colour = form.dataset.spareColours.split(" ").find((spare) => !used.includes(spare)) ?? "#808080";
  for (const input of row.querySelectorAll("input")) input.value = colour;
  colours.append(row);
  row.querySelector("[name]").select();
}

form.addEventListener("input", ({ target }) => {
  const [picker, code] = target.closest(".colour")?.children ?? [];
  if (target === picker) code.value = picker.value;
  else if (target === code && code.validity.valid) {
    const digits = code.value.trim().replace("#", "");
    picker.value = `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  }
  edited();
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button === part("add-colour")) addColour();
  else if (button.dataset.clear) {
    Object.assign(form.elements[button.dataset.clear], { value: "" }).focus();
  } else {
    button.closest("li").remove();
    colours.lastElementChild.querySelector("[name]").focus();
  }
  edited();
});

// Sent by script, so that the chosen files are still there if one of them is refused.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  whileBusy(event.submitter, async () => {
    try {
      const { url } = await request(form.action, { body: new FormData(form) });
      changed = false;
      location.assign(url);
    } catch (error) {
      complain(error.message);
      part("errors").scrollIntoView({ block: "nearest" });
    }
  });
});

addEventListener("beforeunload", (event) => changed && event.preventDefault());
update();
