// The random phrases that this browser mixes into shuffles, and its own note of the commitment that each answered.

const NOTES_KEY = "blackjack-phrases";
const MOST_NOTES = 100;

/** Phrases by commitment, oldest first. */
export function notedPhrases() {
  try {
    return new Map(JSON.parse(localStorage.getItem(NOTES_KEY)));
  } catch {
    return new Map();
  }
}

/** A commitment gets one phrase only, so a server gains no second shuffle by refusing a deal. */
export function phraseFor(commitment) {
  const notes = notedPhrases();
  if (notes.has(commitment)) return notes.get(commitment);

  const digits = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0"));
  const phrase = `${commitment.slice(0, 8)}-${digits.join("")}`;
  try {
    localStorage.setItem(NOTES_KEY, JSON.stringify([...notes.set(commitment, phrase)].slice(-MOST_NOTES)));
  } catch {
    // Without storage the phrase counts all the same, and only the note is missing.
  }
  return phrase;
}
