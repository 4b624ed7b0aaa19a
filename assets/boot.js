// Starts the app, with the part that the address names, and then has the rest of the site kept for use offline.

import { connect, fetchEveryPart, fetchPartsOf } from "./parts.js";
import init from "./shuffle-ui.js";
import { keepOffline } from "./updates.js";

/** How long the first screen has the connection to itself. */
const HEAD_START_MS = 1500;

/** Starting holds the thread, so what the page already has is painted first. A hidden tab paints nothing. */
const painted = new Promise((done) => {
  new PerformanceObserver(done).observe({ type: "paint", buffered: true });
  setTimeout(done, 150);
});

async function start() {
  const parts = fetchPartsOf(location.hash);
  // These options make it the request that the page has preloaded, in Safari too.
  const main = fetch(new URL("shuffle-ui_bg.wasm", import.meta.url), { mode: "no-cors", credentials: "include" });
  connect(await init({ module_or_path: painted.then(() => main) }));
  /** @type {HTMLElement} */ (document.getElementById("failure")).hidden = true;
  await parts;
}

// Even a version that cannot start has to be replaced by the next.
await start().catch(reportError);
await new Promise((done) => setTimeout(done, HEAD_START_MS));
// Plain HTTP and some private windows have no service workers. An open tab then still outlasts its connection.
await ("serviceWorker" in navigator ? keepOffline().catch(() => {}) : fetchEveryPart());
