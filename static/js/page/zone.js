// Tells the server the reader's time zone, so that the daily challenge and the log of visits follow their own day.

const WEEK_SECONDS = 7 * 24 * 60 * 60;

const offset = -new Date().getTimezoneOffset();
const pair = `utc_offset=${offset}`;
const isStored = () => document.cookie.split("; ").includes(pair);
const wasStored = isStored();
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
document.cookie = `${pair}; path=/; max-age=${WEEK_SECONDS}; samesite=lax`;

// A page that was drawn for another date is drawn again, unless it answers a post.
const drawn = document.querySelector("[data-today]")?.dataset;
if (drawn && !wasStored && isStored() && !document.querySelector("[role=alert]")) {
  const today = new Date(Date.parse(drawn.now) + offset * 60_000).toISOString().slice(0, 10);
  if (drawn.today !== today) location.reload();
}
