/// <reference path="board.js" />
/* global BoardView, cellIndex, pencilMarks */
"use strict";

/**
 * Shows one puzzle's steps one at a time. Position 0 is the puzzle, N the board as step N finds it,
 * and the last the board that the steps leave.
 * @param {Element} section
 * @returns {(distance: number) => void} moves that many steps on, or back
 */
function animate(section) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (section.querySelector(selector));
  /** @type {{puzzle: string, outcome: string, steps: Step[]}} */
  const {puzzle, outcome, steps} = JSON.parse(part("script").textContent || "");
  const board = new BoardView(part(".board-frame"), "The board", false);
  const items = [...section.querySelectorAll("li")];
  const slider = part("input");
  const last = steps.length + 1;
  let position = 0;

  /** @param {Step | undefined} step */
  function tell(step) {
    const [title, reason] = position === 0
      ? ["The puzzle", "Each empty cell is marked with the digits that it does not see."]
      : ["The end", outcome];
    part("h3").textContent = step ? `Step ${position} of ${steps.length}: ${step.title}` : title;
    part(".reason").textContent = step ? step.reason : reason;
    part(".conclusion").textContent = step ? step.conclusion : "";
    items.forEach(item => item.removeAttribute("aria-current"));
    if (!step) return;
    items[position - 1].setAttribute("aria-current", "step");
    part("ol").scrollTop = items[position - 1].offsetTop - part("ol").clientHeight / 3;
  }

  /** @param {number} wanted */
  function show(wanted) {
    position = Math.max(0, Math.min(last, wanted));
    const taken = steps.slice(0, Math.max(0, position - 1));
    const digits = [...puzzle];
    for (const mark of taken.flatMap(step => step.place)) digits[cellIndex(mark)] = String(mark[2]);
    const marks = pencilMarks(digits, taken.flatMap(step => step.remove));
    board.draw(cell => ({
      digit: digits[cell], marks: marks[cell], kinds: puzzle[cell] === "." ? [] : ["given"],
    }), steps[position - 1]);
    slider.value = String(position);
    tell(steps[position - 1]);
  }

  /**
   * Shows a step, and scrolls if its board or its text is cut off. The board then goes to the top,
   * so that the buttons stay in one place for the steps that follow.
   * @param {number} wanted
   */
  function go(wanted) {
    show(wanted);
    const top = part(".board-frame").getBoundingClientRect().top;
    const bottom = Math.max(...[".board-frame", ".current"].map(
      selector => part(selector).getBoundingClientRect().bottom));
    if (top < 0 || bottom > innerHeight) scrollBy(0, top);
  }

  slider.max = String(last);
  slider.oninput = () => show(Number(slider.value));
  slider.onchange = () => go(position);
  part(".back").onclick = () => go(position - 1);
  part(".next").onclick = () => go(position + 1);
  part(".skip").onclick = () =>
    go(steps.findIndex((step, index) => index >= position && !step.place.length) + 1 || last);
  items.forEach((item, index) => item.addEventListener("click", () => go(index + 1)));
  section.classList.add("live");
  part(".controls").hidden = part(".current").hidden = steps.length === 0;
  show(0);
  return distance => go(position + distance);
}

/**
 * How much of an element is on the screen, from 0 to 1.
 * @param {Element} element
 */
function shareInView(element) {
  const {top, bottom, height} = element.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0)) / height;
}

const walks = [...document.querySelectorAll(".walk")]
  .map(section => ({section, move: animate(section)}))
  .filter(({section}) => section.querySelector("li"));

// The arrow keys go to the puzzle that has the focus, unless most of it is off the screen. Then
// they go to the one that is most in view.
document.addEventListener("keydown", event => {
  const distance = ["ArrowLeft", "", "ArrowRight"].indexOf(event.key) - 1;
  if (Math.abs(distance) !== 1 || event.target instanceof HTMLInputElement) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const hasFocus = (/** @type {Element} */ section) =>
    section.contains(document.activeElement) && shareInView(section) > 0.5;
  const walk = walks.find(({section}) => hasFocus(section)) ||
    [...walks].sort((a, b) => shareInView(b.section) - shareInView(a.section))[0];
  if (!walk) return;
  event.preventDefault();
  walk.move(distance);
});
