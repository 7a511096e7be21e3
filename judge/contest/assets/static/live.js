// Keeps a page up to date. The server's event stream names the current version; a page that has
// another fetches itself again, and takes over each element that is marked data-live.
"use strict";

(() => {
  const top = /** @type {HTMLElement} */ (document.querySelector(".top"));
  const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
  const reveal = document.getElementById("reveal");
  const isBoard = !reveal && document.getElementById("board") !== null;
  // The answer to a form can't be fetched again, so it takes its clock from another page.
  const address = document.querySelector("[data-still]") ? "/login" : location.href;
  /** @type {Map<string, string>} What each element held when it came from the server. */
  const received = new Map();
  /** @type {EventSource | null} */
  let stream = null;
  let shown = top.dataset.version;
  let wanted = shown;
  let isBusy = false;
  // Nothing changes in the middle of a double click, or of a character that takes several keys.
  let pausedUntil = 0;
  let clockRead = performance.now();

  /** @param {HTMLFormElement} form */
  function holdsTyping(form) {
    const fields = form.querySelectorAll("textarea, select, input:not([type=hidden])");
    return Array.from(fields, (element) => {
      const field = /** @type {HTMLInputElement} */ (element);
      return field === document.activeElement || field.value !== (field.defaultValue || "");
    }).includes(true);
  }

  /**
   * A form that someone is filling in stays, with its text and its cursor. If the server no longer
   * offers it, it moves to the top, so that its text can still be copied.
   * @param {Element} region
   * @param {string} html
   */
  function replaceAroundForms(region, html) {
    const kept = [...region.querySelectorAll("form")].filter(holdsTyping);
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    region.innerHTML = html;
    for (const form of kept) {
      const twin = [...region.querySelectorAll("form")]
        .find((other) => other.action === form.action);
      if (twin) {
        form.seen.value = twin.seen.value;
        twin.replaceWith(form);
      } else if ([...form.querySelectorAll("textarea")].some((box) => box.value)) {
        region.prepend(form);
      }
      if (focused && form.contains(focused)) focused.focus({preventScroll: true});
    }
  }

  /**
   * Rows of the scoreboard glide to their new places.
   * @param {Element} region
   * @param {string} html
   */
  function replace(region, html) {
    const rows = () => /** @type {HTMLElement[]} */ ([...region.querySelectorAll("tr[id]")]);
    const before = new Map(rows().map((row) => [row.id, row.offsetTop]));
    replaceAroundForms(region, html);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const row of rows()) {
      const shift = (before.get(row.id) || row.offsetTop) - row.offsetTop;
      if (shift === 0 || Math.abs(row.getBoundingClientRect().top) > 2 * innerHeight) continue;
      row.animate({transform: [`translateY(${shift}px)`, "none"]}, {duration: 900, easing: "ease"});
    }
  }

  /** @param {Document} fresh */
  function takeOver(fresh) {
    if (performance.now() < pausedUntil) return false;
    for (const region of document.querySelectorAll("[data-live]")) {
      const next = fresh.getElementById(region.id);
      const isSettled = region.getAttribute("data-live") === "once" && region.children.length > 0;
      if (!next || isSettled || (region.id === "menu" && address !== location.href)) continue;
      if (next.innerHTML === received.get(region.id)) continue;
      received.set(region.id, next.innerHTML);
      region.className = next.className;
      if (region.id === "clock") clockRead = performance.now();
      replace(region, next.innerHTML);
    }
    tick();
    document.dispatchEvent(new Event("refreshed"));
    return true;
  }

  /** @returns {Promise<boolean>} whether the whole page is now as the server has it */
  async function fetchPage() {
    const response = await fetch(address);
    if (response.redirected) location.assign(`${response.url}?next=${location.pathname}`);
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    return response.ok && takeOver(fresh);
  }

  function refresh() {
    if (isBusy || wanted === shown) return;
    isBusy = true;
    const fetched = wanted;
    fetchPage().catch(() => false).then((isWhole) => {
      if (isWhole) shown = fetched;
      // The pause keeps a room full of scoreboards from fetching at every change, and all at once.
      setTimeout(() => {
        isBusy = false;
        refresh();
      }, isBoard || !isWhole ? 1000 + 1000 * Math.random() : 200);
    });
  }

  function tick() {
    const time = /** @type {HTMLElement | null} */ (document.querySelector("#clock time"));
    if (!time) return;
    const left = Math.max(0, Number(time.dataset.left) - (performance.now() - clockRead));
    const seconds = Math.ceil(left / 1000);
    const pad = (/** @type {number} */ count) => String(Math.floor(count) % 60).padStart(2, "0");
    time.textContent = `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
    const bar = /** @type {HTMLProgressElement | null} */ (top.querySelector("progress"));
    if (bar) bar.value = bar.max - left;
    if (left === 0 && !isBusy) askAgain();
  }

  function askAgain() {
    shown = undefined;
    refresh();
  }

  // A browser allows six connections to a server, so a page that is not in view gives its own up.
  function connect() {
    if (stream) stream.close();
    if (document.hidden) return;
    const query = isBoard ? `?board&${location.search.slice(1)}` : "";
    const source = new EventSource(`/events${query}`);
    stream = source;
    source.addEventListener("version", (event) => {
      offline.hidden = true;
      wanted = /** @type {MessageEvent} */ (event).data;
      refresh();
    });
    source.addEventListener("error", () => {
      offline.hidden = false;
      if (source.readyState === EventSource.CLOSED) setTimeout(connect, 3000);
    });
  }

  /**
   * The keys of a keyboard or a presenter's remote follow the links Next and Back.
   * @param {HTMLElement} region
   */
  function startReveal(region) {
    const showCurrent = (/** @type {ScrollBehavior} */ behavior) =>
      (region.querySelector(".current") || top).scrollIntoView({block: "center", behavior});
    let steps = Promise.resolve();
    /** @param {string} way */
    async function follow(way) {
      const link = /** @type {HTMLAnchorElement | null} */ (region.querySelector(`[rel=${way}]`));
      if (!link) return;
      const text = await (await fetch(link.href)).text();
      const next = new DOMParser().parseFromString(text, "text/html").getElementById(region.id);
      if (!next) return location.assign(link.href);
      history.replaceState(null, "", link.href);
      replace(region, next.innerHTML);
      showCurrent("smooth");
    }
    addEventListener("keydown", (event) => {
      const isNext = [" ", "ArrowRight", "PageDown"].includes(event.key);
      if (!isNext && !["ArrowLeft", "PageUp"].includes(event.key)) return;
      event.preventDefault();
      steps = steps.then(() => follow(isNext ? "next" : "prev")).catch(() => {});
    });
    showCurrent("auto");
  }

  for (const region of document.querySelectorAll("[data-live]")) {
    received.set(region.id, region.innerHTML);
  }
  document.addEventListener("visibilitychange", () => {
    connect();
    if (!document.hidden) askAgain();  // the clock stands still while a laptop sleeps
  });
  for (const name of ["submit", "compositionupdate"]) {
    addEventListener(name, () => {
      pausedUntil = performance.now() + 2000;
    });
  }
  if (reveal) startReveal(reveal);
  connect();
  tick();
  setInterval(tick, 250);
})();
