// Shows a hand-in's results when they come. The longer it waits, the less often it asks.
"use strict";

/** @param {number} pause in milliseconds */
async function awaitResult(pause) {
  const shown = /** @type {HTMLElement} */ (document.getElementById("result"));
  if (!shown.hasAttribute("data-waiting")) return;
  await new Promise((resolve) => setTimeout(resolve, pause));
  const text = await fetch(location.href).then((response) => response.text()).catch(() => "");
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("result");
  if (fresh && fresh.outerHTML !== shown.outerHTML) shown.replaceWith(fresh);
  awaitResult(Math.min(1.3 * pause, 10000));
}

awaitResult(400);
