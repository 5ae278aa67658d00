// Telling what has happened, a frame at a time, at a pace that can be followed, hurried or skipped.

import { morph } from "./morph.js";
import { aim, showRoad } from "./play-board.js";
import { element, shiftOnto } from "./play-elements.js";

/** @typedef {import("./play-elements.js").Frame} Frame */

/** How long each kind of frame is left to be read. @type {Record<string, number>} */
const PAUSES_MS = { roll: 750, move: 750, swap: 900, draw: 450, offer: 1400, show: 2300, tell: 1900, win: 1500 };
const HURRIED = 0.3;
const MOST_SPOKEN = 40;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let isSkipping = false;
let wake = () => {};

export function isHurried() {
  return sessionStorage.getItem("hurry") === "true";
}

/** @param {boolean} hurried */
export function hurry(hurried) {
  sessionStorage.setItem("hurry", String(hurried));
  element("hurry").setAttribute("aria-pressed", String(hurried));
}

export function skip() {
  isSkipping = true;
  for (const animation of element("table").getAnimations({ subtree: true })) animation.cancel();
  wake();
}

export function currentPace() {
  return isSkipping || stillness.matches ? 0 : isHurried() ? HURRIED : 1;
}

/**
 * @param {HTMLElement} news
 * @param {() => void} whileWaiting called if there is anything to wait for
 */
export async function tell(news, whileWaiting) {
  const table = element("table");
  const tiles = [...news.querySelectorAll("[data-part=tiles] > *")];
  const lines = /** @type {HTMLElement[]} */ ([...news.querySelectorAll("[data-part=log] > *")]);
  const frames = /** @type {HTMLTemplateElement[]} */ ([...news.querySelectorAll("[data-frame]")]);
  isSkipping = false;
  if (lines.length) for (const line of document.querySelectorAll("#log .fresh")) line.classList.remove("fresh");
  element("spoken").replaceChildren();
  if (frames.length > 1 && currentPace()) whileWaiting();
  for (const template of frames) {
    /** @type {Frame} */
    const frame = JSON.parse(template.dataset.frame ?? "");
    const atRest = frame.number === null;
    const pace = frame.number === 0 || !element("tiles").children.length ? 0 : currentPace();
    while (lines.length && Number(lines[0].dataset.beat) <= (frame.number ?? Infinity)) {
      note(/** @type {HTMLElement} */ (lines.shift()));
    }
    const driving = showRoad(frame, tiles, pace);
    // Those that nobody would see are not drawn, but a sentence stays until the next.
    if (pace || atRest || frame.number === 0) {
      table.style.setProperty("--pace", String(pace));
      showCards(template.content);
      aim();
      if (pace) flourish(frame, pace);
    }
    table.dispatchEvent(new CustomEvent("frame", { bubbles: true, detail: frame }));
    // The last one stays on show anyway, so only its movement is waited for.
    const reading = template === frames.at(-2) ? Math.min(PAUSES_MS[frame.kind], 500) : PAUSES_MS[frame.kind];
    if (pace && !atRest) await pause(driving + pace * reading);
    if (!table.isConnected) return new Promise(() => {});
  }
}

/** @param {number} ms */
function pause(ms) {
  return new Promise((resume) => {
    wake = () => resume(null);
    setTimeout(resume, ms);
  });
}

/** @param {HTMLElement} line */
function note(line) {
  const [log, spoken] = [element("log"), element("spoken")];
  const before = /** @type {HTMLElement | null} */ (log.lastElementChild);
  line.classList.toggle("new-turn", before?.dataset.turn !== line.dataset.turn);
  log.append(line);
  if (!line.classList.contains("fresh") && before) return;
  spoken.append(Object.assign(document.createElement("p"), { textContent: line.textContent }));
  if (spoken.children.length > MOST_SPOKEN) spoken.firstChild?.remove();
}

/** @param {DocumentFragment} content */
function showCards(content) {
  for (const part of [...content.children]) morph(element(part.id), part);
  for (const fan of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fan"))) {
    const cards = /** @type {HTMLElement[]} */ ([...fan.children]);
    cards.forEach((card, index) => card.style.setProperty("--lean", String((2 * index + 1) / cards.length - 1)));
    fan.style.setProperty("--cards", String(cards.length));
  }
  showLatestLines();
}

export function showLatestLines() {
  const log = document.getElementById("log");
  log?.scrollTo(0, log.scrollHeight);
}

/**
 * @param {Frame} frame
 * @param {number} pace
 */
function flourish(frame, pace) {
  const seat = document.querySelector(`[data-seat="${frame.seat}"] .held`);
  const timing = (/** @type {number} */ ms) => ({ duration: ms * pace, easing: "cubic-bezier(.2,.7,.3,1)" });
  if (frame.kind === "roll") {
    const thrown = { translate: "-150px 50px", rotate: "-620deg", scale: 1.7, filter: "blur(3px)" };
    element("die").animate([thrown, { scale: 1.05, offset: 0.6 }, { scale: 1.25, offset: 0.8 }, {}], timing(700));
  }
  const isViewers = frame.seat === frame.viewer;
  const drawn = isViewers ? document.querySelector(".fan > :last-child") : seat?.lastElementChild;
  if (frame.kind === "draw" && drawn) {
    drawn.animate([{ translate: shiftOnto(drawn, element("draw-pile")), scale: isViewers ? 0.45 : 2 }, {}], timing(450));
  }
  const gift = document.querySelector("#gift .two-faced");
  if (frame.kind === "offer" && gift && seat) {
    const from = isViewers ? element("hand") : seat;
    gift.animate([{ translate: shiftOnto(gift, from), scale: isViewers ? 1 : 0.2, rotate: "-25deg" }, {}], timing(750));
  }
}
