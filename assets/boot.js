// Starts the app, says so if that fails, and offers new versions.
// This is outside the WebAssembly, so that a release that cannot start can still be replaced.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function showFailure() {
  element("failure").hidden = false;
  element("failure-message").setAttribute("role", "alert");
  document.getElementById("loading-status")?.remove();
}

async function start() {
  // These options make it the request that the page has preloaded, in Safari too.
  const module = fetch(element("boot").dataset.wasm ?? "", { mode: "no-cors", credentials: "include" });
  await wasm_bindgen({ module_or_path: module });
}

async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const offer = () => {
    if (registration.waiting && navigator.serviceWorker.controller) element("update").hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);

  element("update-later").addEventListener("click", () => {
    element("update").hidden = true;
    document.getElementById("screen")?.focus({ preventScroll: true });
  });
  element("update-now").addEventListener("click", () => {
    // Another tab may have let the new version in already. Only the tab that asks is reloaded.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
  // An installed app may go for weeks without a reload. The check fails when there is no signal.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

element("reload").addEventListener("click", () => location.reload());
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) showFailure();
});

start()
  .catch((error) => {
    showFailure();
    console.error(error);
  })
  // Plain HTTP and some private windows have no service workers; the site then works online only.
  .then(keepOffline)
  .catch(() => {});
