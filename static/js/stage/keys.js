// Shortcut keys. A control names its key in data-key.

/** A held Enter would press whichever button has the focus next. */
export function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

export function pressShortcut(event) {
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  const isTyping = event.target.matches("input");
  if (event.repeat || hasModifier || isTyping) return;

  const key = CSS.escape(event.key.toUpperCase());
  const control = document.querySelector(`.shortcuts-on [data-key="${key}"]:not(:disabled)`);
  if (!control || document.querySelector(":popover-open")) return;

  event.preventDefault();
  control.click();
}
