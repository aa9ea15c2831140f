// Shows a page when another cannot be loaded, and stores nothing. The server defines OFFLINE above.

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where the browser allows it, moves and files do not even wake this worker.
  const bypassed = [{ requestMethod: "POST" }, { requestMode: "cors" }, { requestMode: "no-cors" }];
  event.addRoutes?.(bypassed.map((condition) => ({ condition, source: "network" })));
});

// A page is then asked for while the worker is still waking.
self.addEventListener("activate", (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

async function pageOrOffline({ request, preloadResponse }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(OFFLINE.page, { status: 503, headers: OFFLINE.headers });
  }
}

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(pageOrOffline(event));
});
