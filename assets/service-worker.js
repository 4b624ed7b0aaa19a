// Keeps one whole version of the site for use offline, and older ones while a tab may be running them.
// scripts/finish-build.sh fills in the @ marks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const version = "@VERSION@";
// Copies of the site under other paths of this origin have caches of their own.
const family = `dovetail ${worker.registration.scope} `;
const current = family + version;
// Some hosts redirect index.html to its folder, and a redirected response cannot answer a navigation.
const files = "@FILES@".replace("index.html", "").split(" ");

const otherVersions = async () => (await caches.keys()).filter((name) => name.startsWith(family) && name !== current);

async function store() {
  const cache = await caches.open(current);
  // A file with the version in its path never changes, so the copy that the page has just fetched will do.
  await cache.addAll(files.map((file) => new Request(file, { cache: file.includes(version) ? "default" : "reload" })));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  /** @param {string} cacheName */
  const find = (cacheName) => caches.match(address, { cacheName, ignoreVary: true });
  const kept = (await find(current)) ?? (await Promise.all((await otherVersions()).map(find))).find(Boolean);
  return kept ?? fetch(request);
}

/** Deletes the other versions, if the only tab is running this one and no newer one is on its way. @param {string} running */
async function tidy(running) {
  const [tabs, others] = await Promise.all([worker.clients.matchAll(), otherVersions()]);
  const { installing, waiting } = worker.registration;
  if (tabs.length === 1 && running.includes(version) && !installing && !waiting) {
    await Promise.all(others.map((name) => caches.delete(name)));
  }
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
// A new version waits until the user accepts it, or closes every tab.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tidy(event.data.running)),
);
