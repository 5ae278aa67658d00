// Words that were refused are not in the project, so the tab keeps them until they are corrected or discarded.

/** @typedef {{was: string, texts: string[], address: string}} Draft */

const PREFIX = "draft ";
let listed = "";

/** @param {HTMLElement} field */
function boxesOf(field) {
  return field instanceof HTMLTextAreaElement ? [field] : [...field.querySelectorAll("textarea")];
}

/** @param {HTMLElement} field */
function keyOf(field) {
  return PREFIX + field.dataset.edit;
}

/** @param {HTMLElement} field */
export function keepDraft(field) {
  const texts = boxesOf(field).map((box) => box.value);
  const draft = { was: field.dataset.was, texts, address: location.pathname + location.search };
  if (texts.length) sessionStorage.setItem(keyOf(field), JSON.stringify(draft));
}

/** @param {HTMLElement} field */
export function dropDraft(field) {
  sessionStorage.removeItem(keyOf(field));
}

/**
 * Puts it back, unless the saved text has changed since. Says whether it did.
 * @param {HTMLElement} field
 */
export function restoreDraft(field) {
  /** @type {Draft | null} */
  const draft = JSON.parse(sessionStorage.getItem(keyOf(field)) ?? "null");
  if (!draft || draft.was !== field.dataset.was) {
    dropDraft(field);
    return false;
  }
  boxesOf(field).forEach((box, at) => (box.value = draft.texts[at] ?? ""));
  return true;
}

/** @param {HTMLElement[]} fields Those on this page, which show their own. */
export function listOtherDrafts(fields) {
  const here = fields.map(keyOf);
  const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX) && !here.includes(key)).sort();
  const list = /** @type {HTMLElement} */ (document.getElementById("drafts"));
  if (listed === keys.join()) return;
  listed = keys.join();
  list.replaceChildren(...keys.map(reminderOf));
}

/** @param {string} key */
function reminderOf(key) {
  /** @type {Draft} */
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "");
  const words = draft.texts.find((text) => text.trim())?.slice(0, 60) ?? "an emptied text";
  const link = Object.assign(document.createElement("a"), { href: draft.address, textContent: words, dir: "auto" });
  const discard = Object.assign(document.createElement("button"), { type: "button", className: "quiet", textContent: "Discard it" });
  const reminder = document.createElement("p");
  discard.addEventListener("click", () => {
    sessionStorage.removeItem(key);
    reminder.remove();
  });
  reminder.append("Not saved yet, so it does not print: ", link, " ", discard);
  return reminder;
}
