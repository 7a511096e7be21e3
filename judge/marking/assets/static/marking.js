// Saves each form of the marking pages without leaving the page, and gives them their keys.
"use strict";

(() => {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  const editor = /** @type {HTMLFormElement | null} */ (document.getElementById("editor"));
  // Forms are sent one after another, so that each carries what the one before has changed.
  let sending = Promise.resolve();
  // A second click or key must not send a form again. After a refusal, that would count as the
  // marker's wish to replace another's mark.
  /** @type {Set<HTMLFormElement>} */
  const underWay = new Set();

  /**
   * @param {HTMLFormElement} form
   * @param {string} name
   */
  function field(form, name) {
    return /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}]`));
  }

  /** @param {ParentNode} form */
  function typedFields(form) {
    return /** @type {HTMLInputElement[]} */ (
      [...form.querySelectorAll("textarea, input[name=points], input[name=deduction]")]);
  }

  /** @param {ParentNode} form */
  function isEdited(form) {
    return typedFields(form).some((one) => one.value !== one.defaultValue);
  }

  function placeEditor() {
    if (!editor) return;
    const file = field(editor, "file").value;
    const number = Number(field(editor, "line").value);
    const line = document.querySelector(`[data-file="${file}"] [data-line="${number}"]`);
    if (line) line.after(editor);
    else /** @type {HTMLElement} */ (document.getElementById("editor-home")).append(editor);
  }

  /**
   * A form that holds unsaved text keeps that, and keeps what it had seen of other markers. So
   * saving it later can't replace their work without a warning.
   * @param {Document} fresh
   * @param {HTMLFormElement} sent
   * @param {FormData | null} saved what the server took from `sent`, if it took it
   */
  function updateForms(fresh, sent, saved) {
    for (const form of document.forms) {
      const twin = fresh.getElementById(form.getAttribute("id") || "");
      if (!(twin instanceof HTMLFormElement) || !field(form, "seen")) continue;
      if (form !== sent && isEdited(form)) continue;
      field(form, "seen").value = field(twin, "seen").value;
      if (form === sent && !saved) continue;
      for (const one of typedFields(form)) {
        const isAsSent = form !== sent || (saved && one.value === saved.get(one.name));
        one.defaultValue = field(twin, one.name).defaultValue;
        if (isAsSent && one.value !== one.defaultValue) one.value = one.defaultValue;
      }
      if (form !== sent) field(form, "criterion").value = field(twin, "criterion").value;
    }
  }

  /** @param {Document} fresh */
  function updateRegions(fresh) {
    const focused = document.activeElement;
    for (const region of document.querySelectorAll("[data-live]")) {
      const twin = fresh.getElementById(region.id);
      if (!twin || twin.dataset.bundle !== /** @type {HTMLElement} */ (region).dataset.bundle) {
        continue;
      }
      if (twin.outerHTML !== region.outerHTML) region.replaceWith(twin);
    }
    if (editor && !editor.isConnected) placeEditor();
    if (focused instanceof HTMLElement) focused.focus({preventScroll: true});
  }

  /** @param {Response} response */
  async function pageOf(response) {
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  /**
   * @param {HTMLFormElement} form
   * @param {string} message
   */
  function showError(form, message) {
    const error = Object.assign(document.createElement("p"), {
      className: "notice bad", textContent: message});
    error.setAttribute("role", "alert");
    (form.isConnected ? form : /** @type {HTMLElement} */ (status.parentElement)).append(error);
    error.scrollIntoView({block: "nearest"});
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLButtonElement | null} button
   */
  async function send(form, button) {
    const data = new FormData(form);
    if (button && button.name) data.set(button.name, button.value);
    data.set("csrf", /** @type {HTMLInputElement} */ (document.getElementById("csrf")).value);
    const body = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
    for (const old of form.querySelectorAll("[role=alert]")) old.remove();
    try {
      const response = await fetch(form.getAttribute("action") || "", {method: "POST", body});
      const answer = await pageOf(response);
      const fresh = response.ok ? answer : await pageOf(await fetch(location.href));
      const isAsSent = typedFields(form).every((one) => one.value === data.get(one.name));
      if (response.ok && form.hasAttribute("data-clears") && isAsSent) form.reset();
      updateForms(fresh, form, response.ok ? data : null);
      updateRegions(fresh);
      const reason = answer.querySelector("[role=alert]");
      if (!response.ok) showError(form, (reason && reason.textContent) || "That was not saved.");
    } catch (error) {
      showError(form, "The server does not answer, so this may not be saved. Send it again.");
    }
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLButtonElement | null} button
   */
  function save(form, button) {
    if (underWay.has(form)) return;
    underWay.add(form);
    status.textContent = "Saving…";
    sending = sending.then(() => send(form, button)).then(() => {
      underWay.delete(form);
      if (underWay.size > 0) return;
      status.textContent = document.querySelector("[role=alert]") ? "Not saved" : "Saved";
    });
  }

  /** @param {HTMLFormElement} form */
  function saveMark(form) {
    if (underWay.has(form) || !form.reportValidity()) return;
    const sent = typedFields(form).map((one) => one.value).join("\n");
    save(form, null);
    sending = sending.then(() => {
      const typed = typedFields(form).map((one) => one.value).join("\n");
      if (isEdited(form) && typed !== sent && !form.querySelector("[role=alert]")) saveMark(form);
    });
  }

  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.hasAttribute("data-leaves")) return;
    event.preventDefault();
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
    if (!form.hasAttribute("data-saves-itself")) {
      save(form, /** @type {HTMLButtonElement | null} */ (event.submitter));
      return;
    }
    saveMark(form);
    const points = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[name=points]")]);
    const next = points[points.indexOf(field(form, "points")) + 1];
    if (next) next.focus();
    else /** @type {HTMLElement} */ (document.activeElement).blur();
  });

  document.addEventListener("change", ({target}) => {
    const form = /** @type {HTMLInputElement} */ (target).form;
    if (form && form.hasAttribute("data-saves-itself") && isEdited(form)) saveMark(form);
  });

  document.addEventListener("focusin", ({target}) => {
    if (target instanceof HTMLInputElement && target.name === "points") target.select();
  });

  document.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const link = target.closest("a");
    if (link && underWay.size > 0) {
      event.preventDefault();
      sending.then(() => document.querySelector("[role=alert]") || link.click());
    }
    const line = /** @type {HTMLElement | null} */ (target.closest(".line"));
    if (!editor || !line || String(getSelection())) return;
    const file = /** @type {HTMLElement} */ (line.closest("[data-file]"));
    field(editor, "file").value = file.dataset.file || "";
    field(editor, "line").value = line.dataset.line || "";
    placeEditor();
    field(editor, "text").focus();
  });

  document.addEventListener("reset", ({target}) => {
    if (!editor || target !== editor) return;
    /** @type {HTMLElement} */ (document.activeElement).blur();
    /** @type {HTMLElement} */ (document.getElementById("editor-home")).append(editor);
  });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLInputElement} */ (event.target);
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && target.form) {
      event.preventDefault();
      target.form.requestSubmit();
    } else if (event.key === "Escape") {
      target.blur();
      if (editor && !isEdited(editor)) editor.reset();
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("input, textarea, select") || !/^[a-z]$/.test(event.key)) return;
    const chosen = document.querySelector(`[data-key=${event.key}]`);
    if (!(chosen instanceof HTMLElement)) return;
    event.preventDefault();
    if (chosen instanceof HTMLAnchorElement) chosen.click();
    else chosen.focus();
  });

  addEventListener("beforeunload", (event) => {
    if (underWay.size > 0 || isEdited(document)) event.preventDefault();
  });
  addEventListener("pageshow", ({persisted}) => persisted && location.reload());
})();
