// Shows that a move is on its way. The stylesheet dims the controls if it takes a while.

import { showNotice } from "./alerts.js";
import { announce } from "./display.js";

const SLOW_MS = 3000;
const STILL_WAITING = "Still waiting for the table. There is no need to press again.";

export function isPending() {
  return document.querySelector("#controls[aria-busy]") !== null;
}

/** Returns the function that ends it. */
export function showPending(control) {
  const controls = document.getElementById("controls");
  let notice;
  const timer = setTimeout(() => {
    notice = showNotice(STILL_WAITING);
    announce(STILL_WAITING);
  }, SLOW_MS);
  controls.setAttribute("aria-busy", "true");
  control?.classList.add("pressed");

  return () => {
    clearTimeout(timer);
    notice?.remove();
    if (document.getElementById("news")?.textContent === STILL_WAITING) announce("");
    controls.removeAttribute("aria-busy");
    control?.classList.remove("pressed");
  };
}
