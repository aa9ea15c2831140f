// Messages in the coach's panel. layouts/stage.html has their markup, and dismisses them without script.

import { guardPress } from "./doubles.js";
import { restoreFocus } from "./focus.js";

/** The script's own sentences, in the page's language. See layouts/script_text.html. */
export const TEXT = document.getElementById("main").dataset;

/** Shows an "alert", which a screen reader says at once, or a "notice". */
export function showMessage(className, text) {
  const role = className === "alert" ? "alert" : null;
  const message = Object.assign(document.createElement("dialog"), { className, ariaLabel: TEXT.message, open: true });
  const words = Object.assign(document.createElement("p"), { role, textContent: text });
  const form = Object.assign(document.createElement("form"), { method: "dialog" });
  form.append(Object.assign(document.createElement("button"), { ariaLabel: TEXT.dismiss, textContent: "×" }));
  message.append(words, form);

  document.querySelector("#coach > dialog")?.remove();
  document.getElementById("coach").prepend(message);
  return message;
}

export function dismissMessage() {
  const message = document.querySelector("#coach > dialog");
  const hadFocus = message?.contains(document.activeElement);
  message?.remove();
  if (hadFocus) restoreFocus("");
}

/** Closing a message or a dialog uncovers controls, which a double click must not press. */
export function guardClosing(event) {
  if (event.target.closest("dialog button, .dialog [popovertarget]")) guardPress();
}
