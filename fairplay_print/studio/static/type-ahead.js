// What is typed between asking for another text and its coming belongs to that text, not to the one before.

/** @typedef {{text: string}} Held */

/** @type {Held | null} */
let current = null;

/** From now on, letters wait. */
export function holdTyping() {
  if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
  document.body.classList.add("moving");
  return (current = { text: "" });
}

/** @param {Held} held Its letters go to the field that has the focus now. */
export function releaseTyping(held) {
  const field = document.activeElement;
  if (held.text && field instanceof HTMLTextAreaElement) {
    field.setRangeText(held.text, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (held !== current) return;
  current = null;
  document.body.classList.remove("moving");
}

export function watchTypeAhead() {
  document.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isLetter = [...event.key].length === 1;
    if (!current || isShortcut || !(isLetter || event.key === "Backspace")) return;
    event.preventDefault();
    current.text = isLetter ? current.text + event.key : [...current.text].slice(0, -1).join("");
  });
}
