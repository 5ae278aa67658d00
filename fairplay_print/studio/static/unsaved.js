// The fields whose text is not in the project: still on its way, or refused. A new rendering leaves them alone.

/** @type {Set<Element>} */
const unsaved = new Set();

/** @param {Element} field */
export function isUnsaved(field) {
  return unsaved.has(field);
}

/**
 * @param {Element} field
 * @param {boolean} is
 */
export function markUnsaved(field, is) {
  if (is) unsaved.add(field);
  else unsaved.delete(field);
}

export function unsavedFields() {
  for (const field of unsaved) if (!field.isConnected) unsaved.delete(field);
  return [...unsaved];
}
