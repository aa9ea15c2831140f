// Answers the commitment on the page with a phrase, and holds the server to that commitment.

import { phraseFor } from "../phrases.js";
import { showMessage, TEXT } from "./alerts.js";

/** Adds a random phrase to a deal, if the page asks: when it may shuffle, and the player has no phrase. */
export function addDrawnPhrase(fields) {
  const seal = document.querySelector("[data-next-commitment]")?.dataset;
  if (!seal || fields.get("move") !== "deal") return;

  // Kept, so that a post that is sent again is the same post.
  seal.drawnPhrase ??= phraseFor(seal.nextCommitment);
  fields.set("drawn_phrase", seal.drawnPhrase);
}

/** The commitments that a table's page shows. */
export function shownCommitments() {
  const seal = document.querySelector("[data-commitment]")?.dataset;
  return seal?.nextCommitment ? [seal.commitment, seal.nextCommitment] : [];
}

/** Once a post has been answered, checks that the page still stands by one of the commitments `shown` before it. */
export function checkCommitment(shown) {
  // A round that is over may have retired its shoe. The fairness page checks that one.
  const seal = document.querySelector(".felt:not([data-phase=over]) [data-commitment]")?.dataset;
  if (seal && shown.length && !shown.includes(seal.commitment)) showMessage("alert", TEXT.unfair);
}
