// Keeps the keyboard's place when the stage is replaced. The server marks good places to start with data-first.

const USABLE = ":is(:enabled, [href])";

/** The field to type in, unless focusing it would raise a phone's keyboard over the cards. */
export function firstField() {
  const hasMouse = matchMedia("(hover: hover)").matches;
  return hasMouse ? document.querySelector("input[data-first]:enabled") : null;
}

/** The button with this id if it can still be used, or else the first one that can. */
function sameOrFirstButton(id) {
  const same = id ? document.querySelector(`#${id}${USABLE}:not(input)`) : null;
  return same ?? document.querySelector(`[data-first]${USABLE}:not(input)`);
}

/** The id of what has the focus, or "" if the focus is not on the stage. */
export function focusedControlId() {
  const focused = document.activeElement;
  return document.getElementById("stage").contains(focused) ? focused.id : "";
}

export function restoreFocus(previousId) {
  // With large text the page scrolls, and the player may be looking at the cards.
  (firstField() ?? sameOrFirstButton(previousId))?.focus({ preventScroll: true });
}
