/* exported CLASS, COLUMNS, addressWith, describe, matcher, readSelection, sorted */
"use strict";

// Which students the reader has chosen, and in what order. The choice is kept in the page's
// address, so it survives Back and a reload, and a student's page can follow it.

/**
 * @typedef {object} Student
 * @property {string} student the id, and the name if there is one
 * @property {string} link the name of their page
 * @property {string} language
 * @property {string} verdict
 * @property {string} score
 * @property {string} note
 * @property {string[]} labels the findings' codes, and remarks such as "late"
 * @property {string[]} filters the keys of the bugs and concerns that they have
 */

/**
 * Each value is "" if it has not been chosen.
 * @typedef {object} Choice
 * @property {string} only a filter's key
 * @property {string} search
 * @property {string} sort a column, with "-" in front for the highest first
 * @property {string} all "yes" to show every row of a long table
 */

/**
 * class.js sets it. `filters` has a name for each key.
 * @type {{students: Student[], filters: Record<string, string>}}
 */
const CLASS = /** @type {any} */ (window).classData;

/** @type {("student" | "language" | "verdict" | "score" | "note")[]} */
const COLUMNS = ["student", "language", "verdict", "score", "note"];
const VERDICTS = ["ac", "pe", "wa", "tle", "mle", "ole", "rte", "ce", "je", "held", "set"];

/** @type {Record<string, string>} */
const PLAIN_LETTERS = {đ: "d", ı: "i", ł: "l", ø: "o", ß: "ss"};

/** @returns {Choice} */
function readSelection() {
  const query = new URLSearchParams(location.search);
  const [only, search, sort, all] =
    ["only", "search", "sort", "all"].map((key) => query.get(key) || "");
  return {only, search, sort, all};
}

/**
 * @param {string} address
 * @param {Choice} choice
 */
function addressWith(address, choice) {
  const url = new URL(address, location.href);
  url.search = String(new URLSearchParams(Object.entries(choice).filter(([, value]) => value)));
  return url.href;
}

/**
 * Without capitals or accents, so that "zoe" finds "Zoë".
 * @param {string} text
 */
function folded(text) {
  return text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "")
    .replace(/[đıłøß]/g, (letter) => PLAIN_LETTERS[letter]);
}

/**
 * Its words, each with a space on both sides.
 * @param {string} text
 */
const spaced = (text) => ` ${folded(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()} `;

/**
 * The students that one word of a search finds. A verdict, a language or a label is found whole, so
 * "CE" finds neither "spruce" nor "cedar". Another word is found at the start of a word or, if that
 * finds nobody, anywhere in a name.
 * @param {string} typed
 */
function foundBy(typed) {
  const term = folded(typed);
  const words = spaced(typed);
  const hasLabel = (/** @type {Student} */ one) =>
    [one.verdict, one.language, ...one.labels].some((label) => folded(label) === term);
  if (VERDICTS.includes(term) || CLASS.students.some(hasLabel)) {
    const isName = (/** @type {Student} */ one) =>
      typed !== typed.toUpperCase() && spaced(one.student).includes(words);
    return CLASS.students.filter((one) => hasLabel(one) || isName(one));
  }
  const found = words.trim() === "" ? [] : CLASS.students.filter((one) =>
    spaced([...COLUMNS.map((column) => one[column]), ...one.labels].join(" "))
      .includes(words.trimEnd()));
  return found.length ? found : CLASS.students.filter((one) => folded(one.student).includes(term));
}

/**
 * A test of whether a student passes the filter and the search.
 * @param {Choice} choice
 */
function matcher({only, search}) {
  const found = search.split(/\s+/).filter(Boolean).map((word) => new Set(foundBy(word)));
  return (/** @type {Student} */ one) =>
    (!only || one.filters.includes(only)) && found.every((students) => students.has(one));
}

/**
 * The whole class in the chosen order. No score comes before the lowest.
 * @param {Choice} choice
 */
function sorted({sort}) {
  const column = COLUMNS.find((name) => sort === name || sort === `-${name}`);
  if (!column) return CLASS.students;
  const sign = sort.startsWith("-") ? -1 : 1;
  const collator = new Intl.Collator(undefined, {numeric: true, sensitivity: "base"});
  const score = (/** @type {Student} */ one) =>
    Number.isNaN(Number(one.score)) ? -1 : Number(one.score);
  return [...CLASS.students].sort((a, b) =>
    sign * (column === "score" ? score(a) - score(b) : collator.compare(a[column], b[column])));
}

/**
 * The filter and the search in a few words, or "". A filter that nobody has any more has no name.
 * @param {Pick<Choice, "only" | "search">} choice
 */
function describe({only, search}) {
  const name = Object.keys(CLASS.filters).includes(only) ? CLASS.filters[only] : only;
  return [name, search.trim() && `“${search.trim()}”`].filter(Boolean).join(", ");
}
