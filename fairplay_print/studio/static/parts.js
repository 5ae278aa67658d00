// The slow parts of a page. They are fetched one at a time, and look faded while they are out of date.

import { morphChildren } from "./morph.js";
import { ask } from "./server.js";

const PAUSE_IN_TYPING_MS = 400;
/** What each part was last filled for. @type {WeakMap<Element, string>} */
const filledFor = new WeakMap();
let typedAt = -Infinity;
let running = false;

/** Slow work would hold up the next letter. */
export function noteTyping() {
  typedAt = performance.now();
}

/** @param {HTMLElement} part */
function wanted(part) {
  return `${document.getElementById("page")?.dataset.revision} ${part.dataset.load}`;
}

function outdated() {
  const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-load]"));
  return [...parts].filter((part) => filledFor.get(part) !== wanted(part));
}

/** A part may ask to be fetched again, more carefully, once all others are there. */
function next() {
  const [first] = outdated();
  if (first) return { part: first, address: first.dataset.load ?? "" };
  const sequel = /** @type {HTMLElement | null} */ (document.querySelector("[data-load] [data-next]"));
  const part = /** @type {HTMLElement | null | undefined} */ (sequel?.closest("[data-load]"));
  return part ? { part, address: sequel?.dataset.next ?? "" } : null;
}

export async function loadParts() {
  for (const part of outdated()) part.setAttribute("aria-busy", "true");
  if (running) return;
  running = true;
  for (let job = next(); job; job = next()) {
    const pause = typedAt + PAUSE_IN_TYPING_MS - performance.now();
    if (pause > 0 || document.body.classList.contains("changing")) {
      // The pause counts from when the letter shows, however long that takes.
      if (pause > 0 && document.body.classList.contains("changing")) noteTyping();
      await new Promise((resume) => setTimeout(resume, 10));
      continue;
    }
    const asked = wanted(job.part);
    const answer = await ask(job.address);
    if (!answer) break;
    // An empty answer says that an edit has cancelled it.
    if (answer.text && asked === wanted(job.part)) {
      morphChildren(job.part, new DOMParser().parseFromString(answer.text, "text/html").body);
      filledFor.set(job.part, asked);
      job.part.removeAttribute("aria-busy");
    }
  }
  running = false;
}
