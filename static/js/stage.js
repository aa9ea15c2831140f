// Moves without a page flash, and shortcut keys. Everything works without this script.
// The server joins these modules into one file, so no two may declare the same top-level name.

import "./install.js";
import { guardClosing } from "./stage/alerts.js";
import { watchPresses } from "./stage/doubles.js";
import { firstField } from "./stage/focus.js";
import { dealOnEnter, ignoreHeldEnter, pressShortcut } from "./stage/keys.js";
import { followTypedBet } from "./stage/layout.js";
import { playMotion, skipOnInput } from "./stage/motion.js";
import { followLink, reloadIfRestored, submitForm } from "./stage/requests.js";
import { followMuteInOtherTabs, showMuteButton, soundClick, wakeSound } from "./stage/sound.js";

// The stage is replaced after every move, so the listeners belong to the document.
document.addEventListener("submit", submitForm);
document.addEventListener("input", followTypedBet);
document.addEventListener("click", followLink);
document.addEventListener("click", guardClosing);
document.addEventListener("keydown", ignoreHeldEnter);
document.addEventListener("keydown", dealOnEnter);
document.addEventListener("keydown", pressShortcut);
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, wakeSound, { capture: true });
  document.addEventListener(gesture, skipOnInput, { capture: true });
}
document.addEventListener("click", soundClick);
window.addEventListener("storage", followMuteInOtherTabs);
window.addEventListener("pageshow", reloadIfRestored);

watchPresses();
firstField()?.focus();
showMuteButton();
playMotion();
