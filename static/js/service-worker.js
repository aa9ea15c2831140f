// Shows a page when another cannot be loaded, and stores nothing. The server defines OFFLINE above.

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // Where the browser allows it, moves and files do not even wake this worker.
  const bypassed = [{ requestMethod: "POST" }, { requestMode: "cors" }, { requestMode: "no-cors" }];
  event.addRoutes?.(bypassed.map((condition) => ({ condition, source: "network" })));
});

// A page is then asked for while the worker is still waking.
self.addEventListener("activate", (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

// A redirect hides its headers, and a 5xx may be a proxy's while the game is down.
function isAnotherProgram(page) {
  return page.type === "basic" && page.status < 500 && page.headers.get("Application") !== "blackjack";
}

async function pageOrOffline({ request, preloadResponse }) {
  try {
    const page = (await preloadResponse) ?? (await fetch(request));
    if (isAnotherProgram(page)) self.registration.unregister();
    return page;
  } catch {
    return new Response(OFFLINE.page, { status: 503, headers: OFFLINE.headers });
  }
}

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(pageOrOffline(event));
});
