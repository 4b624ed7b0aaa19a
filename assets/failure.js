// Says so if the app does not start, or stops. It needs no other file, since any of them may be what is missing.
{
  const PATIENCE_MS = 10_000;
  const [panel, message] = ["failure", "failure-message"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  const isStarting = () => document.getElementById("early-bar") !== null;

  /** @param {string} cause */
  const show = (cause) => {
    panel.hidden = false;
    message.setAttribute("role", "alert");
    message.textContent = `${cause} Your saved data is safe. Check the connection and reload; the browser must allow WebAssembly.`;
  };

  document.getElementById("reload")?.addEventListener("click", () => location.reload());
  setTimeout(() => isStarting() && panel.hidden && show("Dovetail is taking a long time to load."), PATIENCE_MS);
  // A script that cannot be fetched reports only to listeners that capture.
  addEventListener(
    "error",
    ({ error, target }) => {
      const stoppedStart = isStarting() && (target === window || target instanceof HTMLScriptElement);
      if (stoppedStart || error instanceof WebAssembly.RuntimeError) show("Dovetail could not run.");
    },
    true,
  );
}
