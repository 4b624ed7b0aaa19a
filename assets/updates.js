// Installs the service worker, and offers the new versions that it fetches.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export async function keepOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const offer = () => {
    if (registration.waiting && navigator.serviceWorker.controller) element("update").hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);
  navigator.serviceWorker.controller?.postMessage({ running: import.meta.url });

  element("update-later").addEventListener("click", () => {
    element("update").hidden = true;
    document.querySelector("main")?.focus({ preventScroll: true });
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
