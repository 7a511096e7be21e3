// Small comforts. Every page works without them.
"use strict";

(() => {
  const top = /** @type {HTMLElement} */ (document.querySelector(".top"));
  const team = top.dataset.team;

  // A team's count of clarifications shows only those that it has not seen.
  function markUnread() {
    const count = /** @type {HTMLElement | null} */ (
      document.querySelector("#menu [href='/clarifications'] .count"));
    if (!team || !count) return;
    const times = (count.dataset.times || "").split(" ").map(Number);
    const key = `read ${team}`;
    if (location.pathname === "/clarifications") {
      localStorage.setItem(key, String(Math.max(...times)));
    }
    const unread = times.filter((time) => time > Number(localStorage.getItem(key))).length;
    count.textContent = String(unread);
    count.hidden = unread === 0;
  }

  function offerLanguages() {
    const problem = /** @type {HTMLSelectElement | null} */ (
      document.querySelector("#submit select#problem"));
    if (!problem) return;
    for (const element of document.querySelectorAll("#language [data-problems]")) {
      const option = /** @type {HTMLOptionElement} */ (element);
      option.hidden = problem.value !== "" &&
        !` ${option.dataset.problems} `.includes(` ${problem.value} `);
      if (option.hidden) option.selected = false;
    }
  }

  function markOwnRow() {
    const row = document.getElementById(`team-${team}`);
    if (row) row.classList.add("own");
  }

  // A long scoreboard shows a screenful at a time, and the leaders for longest.
  function turnPage() {
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    scrollTo({top: isAtEnd ? 0 : scrollY + 0.75 * innerHeight, behavior: "smooth"});
    setTimeout(turnPage, isAtEnd ? 20000 : 8000);
  }

  for (const mark of [markOwnRow, markUnread, offerLanguages]) {
    document.addEventListener("refreshed", mark);
    mark();
  }
  document.addEventListener("change", offerLanguages);
  if (location.pathname === "/scoreboard" && location.search.includes("projector")) {
    setTimeout(turnPage, 20000);
  }
})();
