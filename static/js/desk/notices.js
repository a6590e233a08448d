// What the page has to say: about saving and analysing (across the top), and about the text (above it).

import { copy, nodes, scroller } from "./copy.js";
import { button, byId, element, notice, refill, reveal } from "./dom.js";
import { showConflict } from "./history.js";
import { discard, inConflict, queue, retryNow, send } from "./saving.js";
import { on, store } from "./store.js";
import { isAnalysing } from "./watching.js";
import { counted, jobProgress } from "./wording.js";

function savingNotice() {
  const waiting = `${counted(queue.changes.length, "change")} not saved.`;
  if (inConflict())
    return notice("warning", `${waiting} Someone saved this article before you.`, button("Resolve", showConflict));
  const words = `${waiting} ${queue.trouble.message} Retrying…`;
  const giveUp = () => confirm("Discard the changes that are not saved?") && discard();
  return notice("error", words, button("Retry now", retryNow), button("Discard", giveUp, "quiet"));
}

function jobNotice({ job }) {
  if (isAnalysing()) return notice("info", `${jobProgress(job)}… You can go on correcting: your work is carried over.`);
  if (job.status !== "failed") return null;
  const words = `The analysis failed, so this is still the earlier version. ${job.error}`;
  return notice(
    "error",
    words,
    button("Retry", () => byId("analyse-again").submit()),
  );
}

/** Each press shows the next of the nodes that `find` gives. */
function tour(label, find) {
  let at = -1;
  return button(label, () => {
    const stops = find();
    at = (at + 1) % stops.length;
    reveal(scroller, stops[at], scroller.clientHeight / 3, "smooth");
  });
}

function newsNotice({ sentences, lost }) {
  const summary = sentences.length
    ? `The text was revised: ${counted(sentences.length, "new sentence")}, shaded below.`
    : "The text was revised, with no new sentences.";
  const losses =
    lost.length > 0 &&
    element(
      "details",
      {},
      element("summary", {}, `${counted(lost.length, "correction")} could not be carried over`),
      element("ul", {}, ...lost.map((line) => element("li", {}, line))),
    );
  return notice(
    "info",
    element("div", {}, summary, losses),
    sentences.length > 0 && tour("Show", () => nodes.sentences.filter((node) => node.classList.contains("new"))),
    button("Got it", () => send({ op: "seen" }, "Mark the revised text as seen")),
  );
}

function draw() {
  const { job, news, warnings, checks } = store.state;
  const trouble = queue.trouble && [queue.trouble.message, queue.changes.length];
  refill(byId("notices"), [trouble, job.status, job.ahead, job.error], () => [
    trouble && savingNotice(),
    jobNotice(store.state),
  ]);
  const queries = checks.filter(({ dismissed }) => !dismissed).length;
  refill(byId("copy-notices"), [news, warnings, queries], () => [
    news && newsNotice(news),
    ...warnings.map((words) => notice("warning", words)),
    queries > 0 &&
      notice(
        "warning",
        `${counted(queries, "warning")} on the copy.`,
        tour("Show", () => copy.querySelectorAll(".notice.copy-check")),
      ),
  ]);
}

export const startNotices = () => on("state saving", draw);
