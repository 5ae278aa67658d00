// Words that were refused are not in the project, so the tab keeps them through a reload and Back.

/** @param {HTMLElement} field */
function boxesOf(field) {
  return field instanceof HTMLTextAreaElement ? [field] : [...field.querySelectorAll("textarea")];
}

/** @param {HTMLElement} field */
function keyOf(field) {
  return `draft ${field.dataset.edit}`;
}

/** @param {HTMLElement} field */
export function keepDraft(field) {
  const texts = boxesOf(field).map((box) => box.value);
  if (texts.length) sessionStorage.setItem(keyOf(field), JSON.stringify({ was: field.dataset.was, texts }));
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
  /** @type {{was: string, texts: string[]} | null} */
  const draft = JSON.parse(sessionStorage.getItem(keyOf(field)) ?? "null");
  if (!draft || draft.was !== field.dataset.was) return false;
  boxesOf(field).forEach((box, at) => (box.value = draft.texts[at] ?? ""));
  return true;
}
