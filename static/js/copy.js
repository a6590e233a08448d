// A button with data-copy="ID" copies that field.
for (const button of document.querySelectorAll("[data-copy]")) {
  const field = document.getElementById(button.dataset.copy);
  field.addEventListener("focus", () => field.select());
  button.addEventListener("click", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Press Ctrl-C"; // a page on plain HTTP has no clipboard
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}
