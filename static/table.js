// Moves without a page flash, and shortcut keys. Everything works without this file.
"use strict";

const byId = (id, page = document) => page.getElementById(id);
let busy = false;

function warn(text) {
  byId("coach").querySelector(".alert, .notice")?.remove();
  const alert = Object.assign(document.createElement("p"), { className: "alert", textContent: text });
  alert.setAttribute("role", "alert");
  byId("coach").prepend(alert);
}

function show(page) {
  const focused = byId("stage").contains(document.activeElement) && document.activeElement.id;
  byId("stage").replaceWith(byId("stage", page));
  byId("news").textContent = byId("news", page).textContent;
  document.title = page.title;
  // A field is ready to type in, unless that would raise a phone's keyboard over the cards.
  const field = matchMedia("(hover: hover)").matches && document.querySelector("input[data-first]:enabled");
  const usable = ":is(:enabled, [href])";
  const same = focused && document.querySelector(`#${focused}${usable}`);
  (field || same || (focused && document.querySelector(`[data-first]${usable}:not(input)`)))?.focus?.();
}

async function go(url, options) {
  if (busy) return;
  busy = true;
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(30000) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const sheets = (of) => [...of.querySelectorAll("link[rel=stylesheet]")].map((link) => link.href).join();
    if (byId("stage", page) && (!response.ok || sheets(page) === sheets(document))) {
      show(page);
      if (response.ok) history.replaceState(null, "", response.url);
    } else if (response.ok) {
      location.assign(response.url);
    } else {
      warn(page.querySelector("[role=alert]").textContent);
    }
  } catch {
    warn("The table did not answer. Your hand is safe: try again, or reload.");
  } finally {
    busy = false;
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const fields = new URLSearchParams(new FormData(form, event.submitter));
  event.preventDefault();
  if (form.method === "post") go(form.action, { method: "POST", body: fields });
  else go(`${form.action}?${fields}`);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-chip], a[data-key]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.dataset.chip) return go(link.href);
  byId("bet").value = link.dataset.chip;
  byId("news").textContent = `Bet ${link.dataset.chip}.`;
});

document.addEventListener("keydown", (event) => {
  // A held Enter would press whichever button has the focus next.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  const control = document.querySelector(`.keys [data-key="${CSS.escape(event.key.toUpperCase())}"]:not(:disabled)`);
  if (!control || document.querySelector(":popover-open")) return;
  event.preventDefault();
  control.click();
});

// A page brought back from the browser's memory may show a hand that has moved on.
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (matchMedia("(hover: hover)").matches) document.querySelector("input[data-first]:enabled")?.focus();
