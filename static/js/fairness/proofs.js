// Compares each retired shoe with this browser's own note of its commitment and phrase.

import { notedPhrases } from "../phrases.js";

const notes = notedPhrases();
for (const shoe of document.querySelectorAll("[data-seed]")) {
  const { commitment, phrase } = shoe.dataset;
  if (notes.get(commitment) === phrase) {
    shoe.querySelector(".note-agrees").hidden = false;
  } else if (notes.has(commitment) || [...notes.values()].includes(phrase)) {
    shoe.querySelector(".note-differs").hidden = false;
    shoe.open = true;
  }
}
