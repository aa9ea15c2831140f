// Shows that a move is on its way. The stylesheet dims the controls if it takes a while.

import { showMessage, TEXT } from "./alerts.js";
import { announce } from "./display.js";

const SLOW_MS = 3000;

export function isPending() {
  return document.querySelector("#controls[aria-busy]") !== null;
}

/** Marks the controls as busy, and returns a function that undoes this. */
export function showPending(control) {
  const controls = document.getElementById("controls");
  let notice;
  const timer = setTimeout(() => {
    notice = showMessage("notice", TEXT.slow);
    announce(TEXT.slow);
  }, SLOW_MS);
  controls.setAttribute("aria-busy", "true");
  control?.classList.add("pressed");

  return () => {
    clearTimeout(timer);
    notice?.remove();
    if (document.getElementById("news")?.textContent === TEXT.slow) announce("");
    controls.removeAttribute("aria-busy");
    control?.classList.remove("pressed");
  };
}
