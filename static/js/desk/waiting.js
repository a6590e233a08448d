// Shows the first analysis as it runs, and loads the article when it ends.

import { jobProgress } from "./wording.js";

const EVERY_MS = 350;
const UNREACHABLE_MS = 3000;

const box = document.getElementById("waiting");

async function look() {
  const status = box.querySelector("[role=status]");
  try {
    const response = await fetch(box.dataset.pulse, { redirect: "manual" });
    // Signed out, or the article is gone: the page itself says which.
    if (response.status < 500 && !response.ok) return location.reload();
    const { revision, job } = await response.json();
    if (revision || job.status === "failed") return location.reload();
    if (status.textContent !== jobProgress(job)) status.textContent = jobProgress(job);
    box.querySelector("progress").value = job.percent;
    setTimeout(look, EVERY_MS * (1 + Math.min(job.ahead, 5)));
  } catch {
    status.textContent = "The server cannot be reached. Still trying";
    setTimeout(look, UNREACHABLE_MS);
  }
}

if (box) look();
