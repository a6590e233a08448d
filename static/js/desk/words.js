// Questions about the article's words. A range is [first, last], both word numbers and both included.

import { store } from "./store.js";

const MARK = /^[,.;:!?()[\]“”"—–-]$/;

export const isMark = (word) => MARK.test(store.text.words[word][0]);
export const lastWord = () => store.text.words.length - 1;
export const offsetsOf = ([first, last]) => ({ start: store.text.words[first][1], end: store.text.words[last][2] });
export const spaceAfter = (word) => word < lastWord() && store.text.words[word][2] < store.text.words[word + 1][1];
export const sentenceOf = (word) => store.text.sentences.findLastIndex((first) => first <= word);
export const sentenceRange = (sentence) => [
  store.text.sentences[sentence],
  (store.text.sentences[sentence + 1] ?? lastWord() + 1) - 1,
];

export function textOf([first, last]) {
  const words = store.text.words.slice(first, last + 1);
  return words
    .map(([text], step) => (spaceAfter(first + step) ? `${text} ` : text))
    .join("")
    .trim();
}

/** Without the commas, stops and unpaired brackets that a quick drag takes in at either end. */
export function trimmed([first, last]) {
  const paired = (word) => {
    const partner = { "(": ")", ")": "(", "“": "”", "”": "“" }[store.text.words[word][0]];
    return partner && textOf([first, last]).includes(partner);
  };
  while (first < last && isMark(first) && !paired(first)) first += 1;
  while (first < last && isMark(last) && !paired(last)) last -= 1;
  return [first, last];
}

/** Figures by their distance from a word, those of its own sentence first. */
export function figuresNear(word) {
  const [first, last] = sentenceRange(sentenceOf(word));
  const distance = ({ words: [at] }) => Math.abs(at - word) + (first <= at && at <= last ? 0 : lastWord());
  return store.figures.toSorted((a, b) => distance(a) - distance(b));
}
