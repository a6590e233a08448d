// The figures of one sentence often share a mistake, so a corrected span is offered to the others that had it.

import { send } from "./saving.js";
import { on, store } from "./store.js";
import { toast } from "./toast.js";
import { sentenceOf } from "./words.js";

let offer = null;

export const spreadOffer = () => offer;

/** Call it before the correction, while `figure` still has its old span. */
export function offerToSpread(figure, role, span) {
  // A span corrected twice is still offered to those that had it at first.
  const earlier = offer?.role === role && offer.index === figure.index ? offer.others : [];
  const sentence = sentenceOf(figure.words[0]);
  const sharedIt = (other) =>
    other.index !== figure.index &&
    other.kind === "share" &&
    !other.dismissed &&
    other.restates === null &&
    other.index !== figure.restates &&
    sentenceOf(other.words[0]) === sentence &&
    other[role]?.reads === figure[role]?.reads;
  const others = earlier.length ? earlier : store.figures.filter(sharedIt);
  offer = others.length ? { index: figure.index, role, span, others } : null;
}

export function spread() {
  if (!offer) return toast("Correct a span first. It can then be given to the others in its sentence.");
  const { index, role, span, others } = offer;
  offer = null;
  const patches = Object.fromEntries(others.map((other) => [other.index, { [role]: span, reviewed: true }]));
  const label = `Give the ${role} of ${store.figures[index].reads} to ${others.map(({ reads }) => reads).join(", ")}`;
  send({ op: "spread", figure: index, role, figures: others.map((other) => other.index) }, label, patches);
}

function dropIfStale() {
  const stands =
    offer && store.picked === offer.index && store.figures[offer.index][offer.role]?.reads === offer.span?.reads;
  if (!stands) offer = null;
}

export const startSpreading = () => on("figures pick", dropIfStale);
