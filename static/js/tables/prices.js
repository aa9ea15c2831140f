// The rules' form comes before its edges are known. This follows its link, and leaves the player's choices alone.

const STILL_WORKING = 202;
const RETRY_MS = 2000;

async function showPrices(link) {
  const reply = await fetch(link.dataset.href);
  if (reply.status === STILL_WORKING) {
    setTimeout(showPrices, RETRY_MS, link);
    return;
  }
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  // A refusal has no rules, and another tab may have changed them. Either way the link stays.
  if (page.getElementById("in-force")?.textContent !== document.getElementById("in-force").textContent) {
    return;
  }
  for (const priced of page.querySelectorAll("[data-priced]")) {
    document.getElementById(priced.id).replaceWith(priced);
  }
}

showPrices(document.getElementById("ask-prices"));
