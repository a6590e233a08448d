export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const moment = (iso) => new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A figure with enough of its words to tell it from the others. */
export const factOf = (figure) =>
  [figure.whole, figure.part, figure.when].flatMap((span) => span?.reads ?? []).join(" · ");

export function jobProgress({ status, ahead }) {
  if (status === "running") return "Finding the figures, with their wholes and parts";
  return ahead ? `Waiting behind ${counted(ahead, "other article")}` : "Waiting for the analyser to start";
}
