/// <reference path="selection.js" />
/* global addressWith, describe, matcher, readSelection, sorted */
"use strict";

// Makes Previous and Next follow the filter, the search and the order of the class report. Without
// it they go through the whole class.

/**
 * @param {string} relation "prev" or "next"
 * @param {string} label
 * @param {Student | undefined} student
 */
function linkTo(relation, label, student) {
  if (!student) return Object.assign(document.createElement("span"), {
    className: "faint no-link", textContent: label});
  return Object.assign(document.createElement("a"), {
    rel: relation, textContent: label, title: student.student,
    href: addressWith(student.link, readSelection())});
}

function followSelection() {
  const selection = readSelection();
  const own = document.body.dataset.link;
  const everyone = sorted(selection);
  const index = everyone.findIndex((student) => student.link === own);
  if (index < 0) return;
  // A decision can take this student out of the selection. They still have a place in the order.
  const isChosen = matcher(selection);
  const before = everyone.slice(0, index).filter(isChosen);
  const after = everyone.slice(index + 1).filter(isChosen);
  const others = before.length + after.length;

  const place = /** @type {HTMLElement} */ (document.getElementById("place"));
  const count = isChosen(everyone[index])
    ? `${before.length + 1} of ${others + 1}` : `Not among the ${others} shown`;
  place.textContent = [count, describe(selection)].filter(Boolean).join(": ");
  place.hidden = false;
  for (const link of document.querySelectorAll("nav [rel]")) link.remove();
  place.before(linkTo("prev", "Previous", before.pop()), linkTo("next", "Next", after[0]));

  for (const link of document.querySelectorAll("a.listed")) {
    link.setAttribute("href", addressWith(link.getAttribute("href") || "", selection));
  }
  const home = /** @type {HTMLAnchorElement} */ (document.querySelector(".brand"));
  home.href = addressWith(`../index.html#from=${own}`, selection);
}

followSelection();
