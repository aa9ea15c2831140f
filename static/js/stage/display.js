// Changes to what the player sees and hears.

import { focusedControlId, restoreFocus } from "./focus.js";
import { finishedCards, playMotion } from "./motion.js";
import { showMuteButton } from "./sound.js";

/** Has a screen reader say `text`. The live region is outside the stage, because a replaced one is not read out. */
export function announce(text) {
  document.getElementById("news").textContent = text;
}

/** Takes the stage, the news and the title from `page`, a fetched document. */
export function showStage(page) {
  const focusedId = focusedControlId();
  const lastCards = finishedCards();
  const stage = page.getElementById("stage");
  document.getElementById("stage").replaceWith(stage);
  showMuteButton();
  announce(page.getElementById("news").textContent);
  // The title tells the result, so it waits too.
  playMotion(lastCards).then(() => {
    if (stage.isConnected) document.title = page.title;
  });
  restoreFocus(focusedId);
}

/** Shows a refusal that has no stage, such as a sitting that has ended. It answers a post, so it has no address. */
export function showWholePage(page) {
  const message = page.querySelector("[role=alert]");
  document.head.replaceWith(page.head);
  document.body.replaceWith(page.body);
  message.tabIndex = -1;
  message.focus();
}
