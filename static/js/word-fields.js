// Text fields that show the automatic words until someone types their own (templates/pages/words_field.html).

/** Sends typing in `form`'s word fields, and clicks on its Reset buttons, to the Autosave that `saver()` gives. */
export function watchWords(form, saver) {
  form.addEventListener("input", ({ target }) => {
    if (target.matches("textarea[name]")) saver().type({ [target.name]: target.value });
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("textarea[name]") && !event.isComposing) event.preventDefault();
  });
  form.addEventListener("focusout", () => saver().flush());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("click", ({ target }) => {
    const name = target.closest("[data-reset]")?.dataset.reset;
    if (!name) return;
    target.closest(".field, fieldset").querySelector("input, textarea").focus(); // the button is about to go
    saver().choose({ [name]: null });
  });
}

/** Whether a choice has been made. An empty list of highlights is one; an empty set of labels is not. */
export const isChosen = (choice) => choice != null && (choice.constructor !== Object || Object.keys(choice).length > 0);

/** `choices` are what was typed or chosen, with null for automatic. `printed` are the words on the picture. */
export function showWords(form, choices, printed) {
  for (const field of form.querySelectorAll("textarea[name]")) {
    setValue(field, choices[field.name] ?? printed[field.name] ?? "");
  }
  for (const button of form.querySelectorAll("[data-reset]")) button.hidden = !isChosen(choices[button.dataset.reset]);
}

/** Setting an equal value would still move the caret. */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/** Checks the radio button of the theme, or the first, which is what a picture has until one is chosen. */
export function showTheme(form, theme) {
  const buttons = [...form.elements.theme];
  (buttons.find(({ value }) => value === theme) ?? buttons[0]).checked = true;
}
