/// <reference path="selection.js" />
/* global CLASS, COLUMNS, addressWith, describe, matcher, readSelection, sorted */
"use strict";

// Sorts, searches and filters the table of students. Without it the whole table is shown.

/** A page lays out quickly with this many rows, however large the class. */
const FIRST_ROWS = 200;

/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const body = /** @type {HTMLTableSectionElement} */ (one(".students tbody"));
const headings = [...(/** @type {HTMLTableRowElement} */ (one(".students thead tr"))).cells];
const search = /** @type {HTMLInputElement} */ (one("#search"));
const lists = [...document.querySelectorAll("details")];
const rows = new Map(Array.from(body.rows, (row) => [row.dataset.link, row]));

let selection = readSelection();

const chosenStudents = () => sorted(selection).filter(matcher(selection));

/** @param {boolean} [showsAll] */
function draw(showsAll = selection.all !== "") {
  const found = chosenStudents();
  const shown = showsAll ? found : found.slice(0, FIRST_ROWS);
  body.textContent = "";
  for (const student of shown) body.append(rows.get(student.link) || "");
  for (const link of document.querySelectorAll("a[data-page]")) {
    link.setAttribute("href", addressWith(link.getAttribute("data-page") || "", selection));
  }
  headings.forEach((heading, index) => {
    heading.removeAttribute("aria-sort");
    if (selection.sort === COLUMNS[index]) heading.setAttribute("aria-sort", "ascending");
    if (selection.sort === `-${COLUMNS[index]}`) heading.setAttribute("aria-sort", "descending");
  });
  if (search.value !== selection.search) search.value = selection.search;
  one("#shown").textContent = `${found.length} of ${CLASS.students.length}`;
  one("#show-all").hidden = shown.length === found.length;
  one("#show-all").textContent = `Show all ${found.length}`;
  one("#any-bug").hidden = !selection.only;
  one("#any-bug").textContent = `Only ${describe({only: selection.only, search: ""})}: clear`;
}

/** Keeps the selection in the address, and which lists are open in the browser's history. */
function remember() {
  const open = Object.fromEntries(lists.map((list) => [list.id, list.open]));
  history.replaceState({open}, "", addressWith(location.href, selection));
}

/** @param {Partial<Choice>} change */
function choose(change) {
  selection = {...selection, ...change};
  draw();
  remember();
}

function restore() {
  selection = readSelection();
  const open = history.state ? history.state.open : {};
  for (const list of lists) if (list.id in open) list.open = open[list.id];
  draw();
}

/**
 * Shows the row of the student whose page the reader has come from.
 * @param {string} link
 */
function returnTo(link) {
  const row = rows.get(link);
  history.replaceState(null, "", addressWith("#students", selection));
  if (chosenStudents().findIndex((student) => student.link === link) >= FIRST_ROWS) {
    choose({all: "yes"});
  }
  if (!row || !row.isConnected) return one("#students").scrollIntoView();
  history.replaceState(null, "", addressWith(location.pathname, selection));
  row.classList.add("last-read");
  row.scrollIntoView({block: "center"});
}

headings.forEach((heading, index) => {
  const column = COLUMNS[index];
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.onclick = () => choose({sort: selection.sort === column ? `-${column}` : column});
  heading.append(button);
});

for (const link of document.querySelectorAll('a[href^="students/"]')) {
  link.setAttribute("data-page", link.getAttribute("href") || "");
}

for (const link of document.querySelectorAll("[data-filter]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.pushState(null, "", "#students");  // so that Back takes the filter off again
    choose({only: link.getAttribute("data-filter") || "", search: ""});
    one("#students").scrollIntoView();
    one("#any-bug").focus({preventScroll: true});
  });
}

one("#any-bug").addEventListener("click", () => {
  choose({only: ""});
  search.focus();
});
one("#show-all").addEventListener("click", () => choose({all: "yes"}));
search.addEventListener("input", () => choose({search: search.value}));
for (const list of lists) list.addEventListener("toggle", remember);
window.addEventListener("beforeprint", () => draw(true));
window.addEventListener("popstate", restore);

one("#filters").hidden = false;
restore();
if (location.hash.startsWith("#from=")) returnTo(location.hash.slice("#from=".length));
