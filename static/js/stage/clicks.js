// Which clicks the script may take over.

/** The clicked link that matches `selector`, or null. A click that asks for a new tab or window is the browser's. */
export function clickedLink(event, selector) {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  return opensElsewhere ? null : event.target.closest(selector);
}
