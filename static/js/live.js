// The trip planner and the simulator answer as you type, and a running simulation or ranking sharpens in place.
// The server draws every answer, and without this script the same forms and links fetch it as a page.

const TYPING_MS = 350;
const POLL_MS = 1500;
const RETRY_MS = 4000;
const PATIENCE_MS = 30000;
const STILL_WORKING = 202;
const BAD_INPUT = 400;

let timer;
let latest = 0;

const news = Object.assign(document.createElement("p"), { className: "visually-hidden", role: "status" });
const stalled = document.querySelector("#stalled");
document.querySelector("main").append(news);

function later(delay, ask) {
  clearTimeout(timer);
  latest += 1;
  timer = setTimeout(show, delay, ask, latest);
}

async function show(ask, number) {
  const reply = await ask({ signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  const text = await reply?.text().catch(() => null);
  // Whatever was typed meanwhile has asked again.
  if (number !== latest) {
    return;
  }
  const hasFailed = !text || !(reply.ok || reply.status === BAD_INPUT);
  const page = new DOMParser().parseFromString(text ?? "", "text/html");
  if (hasFailed && stalled.hidden) {
    news.textContent = stalled.textContent;
  }
  stalled.hidden = !hasFailed;
  // Only an answer keeps the run going, and the next one shows its progress again.
  document.querySelector("[data-running]")?.toggleAttribute("hidden", !reply?.ok || hasFailed);
  if (hasFailed) {
    showRefusal(page.querySelector("[role=alert]"));
    later(RETRY_MS, ask);
    return;
  }
  if (reply.status === STILL_WORKING) {
    later(POLL_MS, ask);
    return;
  }
  showRefusal(page.querySelector("[role=alert]"));
  if (reply.ok) {
    redraw(page);
    history.replaceState(null, "", reply.url);
    followTheRun();
  }
}

function showRefusal(refusal) {
  document.querySelector("main > .alert")?.remove();
  refusal?.classList.add("planner-alert");
  document.querySelector("h1").after(refusal ?? "");
}

function redraw(page) {
  for (const region of document.querySelectorAll("[data-live]")) {
    update(region, page.getElementById(region.id));
  }
  const headline = page.querySelector("[data-news]")?.textContent;
  if (!page.querySelector("[data-running]") && headline) {
    news.textContent = `${headline} ${page.querySelector(".ramp-result")?.textContent ?? ""}`;
  }
}

// In place, so that the focus, the caret, a phone's keyboard and a screen reader's position all stay where they are.
function update(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) {
    old.replaceWith(fresh);
  } else if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
  } else {
    updateAttributes(old, fresh);
    const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
    for (const [place, child] of freshes.entries()) {
      place < olds.length ? update(olds[place], child) : old.append(child);
    }
    for (const spare of olds.slice(freshes.length)) {
      spare.remove();
    }
  }
}

function updateAttributes(old, fresh) {
  const isTypedIn = old === document.activeElement && old instanceof HTMLInputElement;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    if (name !== "open" && old.getAttribute(name) !== fresh.getAttribute(name)) {
      fresh.hasAttribute(name) ? old.setAttribute(name, fresh.getAttribute(name)) : old.removeAttribute(name);
    }
  }
  if (old instanceof HTMLInputElement && !isTypedIn) {
    old.value = fresh.value;
  }
}

function followTheRun() {
  const address = document.querySelector("[data-running]")?.dataset.running;
  if (address) {
    later(POLL_MS, (options) => fetch(address, options));
  }
}

function send(form, options) {
  const fields = new URLSearchParams(new FormData(form));
  if (form.method === "post") {
    fields.set("do", "try");
    return fetch(form.action, { ...options, method: "POST", body: fields });
  }
  return fetch(`${new URL(form.action).pathname}?${fields}`, options);
}

// Another game takes a run of its own, so its fields wait for the button.
document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-instant]") && !target.closest("[data-slow]")) {
    document.querySelector("main > .notice")?.remove();
    later(TYPING_MS, (options) => send(target.form, options));
  }
});

followTheRun();
