// What the studio says: in the status line, or beside the field that it concerns.

const SHOWN_MS = 6000;
const SAVED_SHOWN_MS = 1500;
let timer = 0;
let reasons = 0;

/** @param {string} text */
export function say(text, ms = SHOWN_MS) {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  if (status.textContent !== text) status.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => (status.textContent = ""), ms);
}

export function saySaved() {
  say("Saved", SAVED_SHOWN_MS);
}

/** @param {string} text For the page that is about to open. */
export function sayThere(text) {
  sessionStorage.setItem("say", text);
}

export function sayWhatWasLeft() {
  const text = sessionStorage.getItem("say");
  sessionStorage.removeItem("say");
  if (text) say(text);
}

/** @param {boolean} stopped */
export function showStopped(stopped) {
  /** @type {HTMLElement} */ (document.getElementById("stopped")).hidden = !stopped;
}

/**
 * @param {Element} control
 * @param {string} text
 * @param {[string, () => void][]} buttons
 */
export function showReason(control, text, buttons = []) {
  clearReason(control);
  const field = control.closest(".field");
  if (!field) return say(text);
  const reason = Object.assign(document.createElement("p"), { className: "reason", role: "alert", textContent: text });
  reason.id = `reason-${++reasons}`;
  reason.dataset.client = "";
  for (const [label, action] of buttons) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.addEventListener("click", action);
    reason.append(" ", button);
  }
  if (control.matches("input, textarea, select")) {
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", reason.id);
  }
  return field.append(reason);
}

/** @param {Element} control */
export function clearReason(control) {
  control.closest(".field")?.querySelector(":scope > .reason")?.remove();
  control.removeAttribute("aria-invalid");
  control.removeAttribute("aria-errormessage");
}
