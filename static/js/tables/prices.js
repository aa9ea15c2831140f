// The rules' form comes before its edges are known. This follows its link, and leaves the player's choices alone.

const STILL_WORKING = 202;
const RETRY_MS = 2000;

async function showPrices(link) {
  const asked = await fetch(link.dataset.href);
  const isWorking = asked.status === STILL_WORKING;
  // Meanwhile the plain page has those that are ready.
  const reply = isWorking ? await fetch(location.pathname) : asked;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  // A refusal has no rules, and another tab may have changed them. Either way the link stays.
  if (page.getElementById("in-force")?.textContent !== document.getElementById("in-force").textContent) {
    return;
  }
  for (const priced of page.querySelectorAll("[data-priced]")) {
    const shown = document.getElementById(priced.id);
    if (!shown.isEqualNode(priced)) {
      shown.replaceWith(priced);
    }
  }
  if (isWorking) {
    setTimeout(showPrices, RETRY_MS, link);
  }
}

showPrices(document.getElementById("ask-prices"));
