// Cards that the player turns work without this. It adds Space and Enter, and goes to the count after the last card.

const TURNING_KEYS = [" ", "Enter", "ArrowRight", "ArrowDown"];

function turnByKey(event) {
  const next = document.querySelector(".turner :checked ~ input");
  const isElsewhere = event.target.closest("a, button, summary, input:not([name=turn])");
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (!next || isElsewhere || hasModifier || !TURNING_KEYS.includes(event.key)) return;

  event.preventDefault();
  // A held key would run through the deck unread.
  if (event.repeat) return;
  next.focus();
  next.click();
}

function askForTheCount(event) {
  if (event.target.id === "turn-end") document.getElementById("count").focus();
}

// The stage is replaced after every answer, so the listeners belong to the document.
document.addEventListener("keydown", turnByKey);
document.addEventListener("change", askForTheCount);
