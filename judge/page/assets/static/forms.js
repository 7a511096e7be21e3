// Asks the question of a form that has `data-confirm`.
// Keeps what is typed in a box until the server has taken it. It outlives other pages and a new
// login, in this tab only.
"use strict";

(() => {
  const user = /** @type {HTMLElement} */ (document.querySelector(".top")).dataset.user;
  const refusal = /** @type {HTMLElement | null} */ (document.querySelector("[data-back]"));
  // The answer to a form can't be loaded again, so Back and Reload get the page of that form.
  if (refusal && sessionStorage.getItem("sent") !== null) {
    history.replaceState(null, "", refusal.dataset.back);
  }
  if (!document.querySelector("[role=alert]")) {
    sessionStorage.removeItem(sessionStorage.getItem("sent") || "");
  }
  sessionStorage.removeItem("sent");

  /** @param {HTMLFormElement} form */
  function keyOf(form) {
    return `${user} ${location.pathname}${location.search} ${form.getAttribute("action")}`;
  }

  for (const box of document.querySelectorAll("textarea")) {
    const draft = box.form && sessionStorage.getItem(keyOf(box.form));
    if (draft) box.value = draft;
  }
  document.addEventListener("input", ({target}) => {
    if (target instanceof HTMLTextAreaElement && target.form) {
      sessionStorage.setItem(keyOf(target.form), target.value);
    }
  });
  document.addEventListener("submit", (event) => {
    const question = /** @type {HTMLElement} */ (event.target).dataset.confirm;
    if (question && !confirm(question)) event.preventDefault();
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented) return;
    if (form.getAttribute("action") === "/logout") sessionStorage.clear();
    sessionStorage.setItem("sent", keyOf(form));
  });
})();
