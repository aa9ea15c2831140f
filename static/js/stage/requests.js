// Sends forms and follows links in the background. The server answers with the same whole page as without script.

import { showAlert } from "./alerts.js";
import { clickedLink } from "./clicks.js";
import { showStage, showWholePage } from "./display.js";
import { layOutBets } from "./layout.js";

const TIMEOUT_MS = 30_000;
/** Spares a move its redirect, and so a second request. */
const WANT_THE_PAGE = { Prefer: "return=representation" };

let awaitingAnswer = false;

function stylesheetsOf(page) {
  return [...page.querySelectorAll("link[rel=stylesheet]")].map((link) => link.href).join();
}

function showAnswer(response, page) {
  const address = response.headers.get("Content-Location") ?? response.url;
  const hasStage = page.getElementById("stage") !== null;
  if (!response.ok && hasStage) {
    showStage(page);
  } else if (response.status >= 500) {
    // The table stays, so that the same move can be made again.
    showAlert(page.querySelector("[role=alert]").textContent);
  } else if (!response.ok) {
    showWholePage(page);
  } else if (hasStage && stylesheetsOf(page) === stylesheetsOf(document)) {
    showStage(page);
    history.replaceState(null, "", address);
  } else {
    // Another kind of page, or a new release's stage, needs its own stylesheet.
    location.assign(address);
  }
}

/** One request at a time: a second press before the answer is dropped, not queued. */
async function send(url, options) {
  if (awaitingAnswer) return;

  awaitingAnswer = true;
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    showAnswer(response, new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    showAlert("The table did not answer. Your hand is safe: try again, or reload.");
  } finally {
    awaitingAnswer = false;
  }
}

export function submitForm(event) {
  // A whole page may have taken the stage's place.
  if (!document.getElementById("stage")) return;

  const form = event.target;
  const fields = new URLSearchParams(new FormData(form, event.submitter));
  event.preventDefault();
  if (form.id === "bets" && layOutBets(form, event.submitter)) return;

  if (form.method === "post") send(form.action, { method: "POST", body: fields, headers: WANT_THE_PAGE });
  else send(`${form.action}?${fields}`);
}

/** The links that have a shortcut key step through a replay. */
export function followLink(event) {
  const link = clickedLink(event, "a[data-key]");
  if (!link) return;

  event.preventDefault();
  send(link.href);
}

/** A page brought back from the browser's memory may show a hand that has moved on. */
export function reloadIfRestored(event) {
  if (event.persisted) location.reload();
}
