// Registers the service worker, which lies beside the manifest, once the page has all that it needs.

window.addEventListener("load", () => {
  const worker = new URL("service-worker.js", document.querySelector("link[rel=manifest]").href);
  // A private window may refuse, and loses only the offline page.
  navigator.serviceWorker?.register(worker).catch(() => {});
});
