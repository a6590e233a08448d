// Not a module: it must run before the first paint, or a dark page would flash white.
{
  const KEY = "infographix-colour-scheme";
  const root = document.documentElement;
  const system = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

  document.addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-colour-scheme]")) return;
    const wanted = (root.dataset.scheme || system()) === "dark" ? "light" : "dark";
    // Choosing what the system has goes back to following the system.
    root.dataset.scheme = wanted === system() ? "" : wanted;
    localStorage.setItem(KEY, root.dataset.scheme);
  });
  root.dataset.scheme = localStorage.getItem(KEY) ?? "";
}
