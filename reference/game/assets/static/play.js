/// <reference path="show.js" />
/* global byId, cellIndex, myBoard, showGame, showTime */
"use strict";

// Sends the player's moves to the server, which alone knows the solution, the time and the score.

const SLOW_MS = 1500;  // after this long with no answer, the player is told
const GIVE_UP_MS = 10000;

/** @type {Game | null} */
let game = null;
let heardAt = 0;  // when `game` arrived, by performance.now()
let selected = 0;
let withMarks = sessionStorage.getItem("marks") === "shown";
let queue = Promise.resolve();  // requests go one at a time, so that answers come in order
let waiting = 0;
let refreshTimer = 0;
let isCutOff = false;
let failures = 0;  // requests that got no answer

function redraw() {
  showGame(game, selected, withMarks);
  tick();
}

function tick() {
  if (game) showTime(game.time_ms + (game.phase === "playing" ? performance.now() - heardAt : 0));
}

/** @param {string} message or "" for none */
function complain(message) {
  Object.assign(byId("trouble"), {textContent: message, hidden: !message});
}

/** @param {number} milliseconds */
function refreshIn(milliseconds) {
  clearTimeout(refreshTimer);
  refreshTimer = setTimeout(() => request("/api/game"), milliseconds);
}

/** @param {Game | null} next */
function accept(next) {
  const before = game;
  game = next;
  heardAt = performance.now();
  if (game && (!before || before.id !== game.id)) {
    selected = Math.max(0, game.grid.indexOf("."));
    byId("level").value = game.level;
  }
  redraw();
  clearTimeout(refreshTimer);
  if (game && game.machine.next_ms) refreshIn(game.machine.next_ms - game.time_ms + 50);
  if (game && (!before || before.phase !== game.phase)) {
    const lead = {playing: myBoard.cells[selected], done: byId("match"), matched: byId("verdict")};
    lead[game.phase].focus();
  }
}

function showCutOff() {
  isCutOff = true;
  complain("The server does not answer. When it does, the game goes on from its last saved move.");
}

/**
 * A server that hangs looks like a slow one at first, and in the end like one that is gone.
 * @param {string} path
 * @param {Record<string, string>} [fields] makes it a POST
 */
async function fetchAnswer(path, fields) {
  const aborter = new AbortController();
  const timers = [setTimeout(showCutOff, SLOW_MS), setTimeout(() => aborter.abort(), GIVE_UP_MS)];
  try {
    const response = await fetch(path, {
      method: fields ? "POST" : "GET",
      headers: {"X-CSRF-Token": byId("game").dataset.csrf || ""},
      body: fields && new URLSearchParams(fields),
      signal: aborter.signal,
    });
    return {response, answer: await response.json()};
  } finally {
    timers.forEach(timer => clearTimeout(timer));
  }
}

/**
 * @param {string} path
 * @param {Record<string, string>} [fields]
 */
async function exchange(path, fields) {
  const {response, answer} = await fetchAnswer(path, fields);
  if (response.status === 401) return location.assign("/login");
  if (fields || isCutOff) complain("");
  isCutOff = false;
  if (response.ok) return accept(answer);
  complain(answer.message);
  refreshIn(fields ? 0 : 2000);  // another window may have moved the game on
}

/**
 * @param {string} path
 * @param {Record<string, string>} [fields]
 */
function request(path, fields) {
  byId("game").setAttribute("aria-busy", String(++waiting > 0));
  // The moves that waited behind a failed one are dropped, and do not land much later.
  const earlier = failures;
  queue = queue.then(() => failures === earlier ? exchange(path, fields) : undefined).catch(() => {
    ++failures;
    showCutOff();
    refreshIn(2000);
  }).then(() => byId("game").setAttribute("aria-busy", String(--waiting > 0)));
  return queue;
}

/**
 * @param {string} name
 * @param {Record<string, string>} [fields]
 */
async function move(name, fields = {}) {
  if (game) await request(`/api/games/${game.id}/${name}`, fields);
}

/** @param {number} cell */
function select(cell) {
  selected = cell;
  redraw();
  myBoard.cells[cell].focus();
}

/** @param {string} digit "0" erases */
function enter(digit) {
  if (!game || game.grid[selected] !== ".") return;
  const {row = "", column = ""} = myBoard.cells[selected].dataset;
  move("digit", {row, column, digit});
}

let wantsHint = false;  // so that a double click buys one

async function hint() {
  if (wantsHint) return;
  wantsHint = true;
  await move("hint").finally(() => { wantsHint = false; });
  if (!game || !game.hint) return;
  if (game.hint.place.length) select(cellIndex(game.hint.place[0]));
  // Just enough to show its first lines, so that the board stays in view.
  scrollBy(0, Math.max(0, byId("advice").getBoundingClientRect().top + 120 - innerHeight));
}

function toggleMarks() {
  withMarks = !withMarks;
  sessionStorage.setItem("marks", withMarks ? "shown" : "hidden");
  redraw();
}

async function done() {
  await queue;
  if (!game) return;
  const left = [...game.grid].filter(digit => digit === ".").length;
  if (left === 0 || confirm(`End the game with ${left} still to fill?`)) move("done");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!game || game.phase !== "playing" || event.ctrlKey || event.metaKey || event.altKey) return;
  const go = (/** @type {number} */ down, /** @type {number} */ across) => () =>
    select((Math.floor(selected / 9) + down + 9) % 9 * 9 + (selected + across + 9) % 9);
  const erase = () => enter("0");
  /** @type {Record<string, () => unknown>} */
  const actions = {
    arrowup: go(-1, 0), arrowdown: go(1, 0), arrowleft: go(0, -1), arrowright: go(0, 1),
    backspace: erase, delete: erase, m: toggleMarks, h: hint,
  };
  // By the key's place too: some layouts need Shift for a digit.
  const digit = /^(?:Digit)?(\d)$/.exec(/^\d$/.test(event.key) ? event.key : event.code);
  const action = digit ? () => enter(digit[1]) : actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || event.key.startsWith("Arrow")) action();
}

myBoard.cells.forEach((element, cell) => element.addEventListener("click", () => select(cell)));
byId("pad").querySelectorAll("button").forEach((button, index) =>
  button.addEventListener("click", () => enter(String(index + 1))));
byId("erase").onclick = () => enter("0");
byId("trouble").onclick = () => complain("");  // it covers the links at the top
byId("marks").onclick = toggleMarks;
byId("hint").onclick = event => event.detail < 2 && hint();
byId("done").onclick = done;
byId("match").onclick = () => move("match");
byId("start").onsubmit = event => {
  event.preventDefault();
  if (waiting === 0) request("/api/games", {level: byId("level").value});
};
document.addEventListener("keydown", onKey);
// A sleeping device's timers stand still.
document.addEventListener("visibilitychange", () => document.hidden || refreshIn(0));
setInterval(tick, 200);
request("/api/game");
