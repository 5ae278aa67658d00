// Bringing the page in line with a newer rendering of it, while focus, scrolling and typing go on.

import { isUnsaved } from "./unsaved.js";

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (isUnsaved(old)) return;
  const wasTheSame = old.getAttribute("data-was") === fresh.getAttribute("data-was");
  // What it showed is what has been saved, so its text is left as it is being typed.
  const typing = old.hasAttribute("data-edit") && wasTheSame;
  copyAttributes(old, fresh);
  if (old.hasAttribute("data-load") || old.hasAttribute("data-keep")) return;
  morphChildren(old, fresh, typing);
  copyValue(old, fresh, typing);
}

/**
 * @param {Element} old
 * @param {ParentNode} fresh
 * @param {boolean} typing
 */
export function morphChildren(old, fresh, typing = false) {
  const byKey = new Map([...old.children].filter(keyOf).map((child) => [keyOf(child), child]));
  const wanted = new Set([...fresh.children].map(keyOf));
  let cursor = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    // Passing over what has gone, so that what stays is never moved, which would cost it the focus.
    while (cursor instanceof Element && (cursor.hasAttribute("data-client") || (keyOf(cursor) && !wanted.has(keyOf(cursor))))) {
      const next = cursor.nextSibling;
      if (!cursor.hasAttribute("data-client")) cursor.remove();
      cursor = next;
    }
    const match = keyOf(node) ? byKey.get(keyOf(node)) : nextAlike(cursor, node);
    if (!match) {
      old.insertBefore(node, cursor);
      continue;
    }
    if (match.contains(document.activeElement) && precedes(cursor, match)) {
      while (cursor && cursor !== match) {
        const next = cursor.nextSibling;
        old.append(cursor);
        cursor = next;
      }
    }
    if (match === cursor) cursor = cursor.nextSibling;
    else old.insertBefore(match, cursor);
    if (match instanceof Element && node instanceof Element) morphInside(match, node, typing);
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  while (cursor) {
    const next = cursor.nextSibling;
    if (!(cursor instanceof Element && cursor.hasAttribute("data-client"))) cursor.remove();
    cursor = next;
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} typing
 */
function morphInside(old, fresh, typing) {
  if (!typing) return morph(old, fresh);
  copyAttributes(old, fresh);
  morphChildren(old, fresh, true);
  return copyValue(old, fresh, true);
}

/** @param {Node} node A field that saves elsewhere is another field, whatever its id. */
function keyOf(node) {
  return node instanceof Element && node.id ? `${node.nodeName} ${node.id} ${node.getAttribute("data-edit")}` : "";
}

/**
 * The first node from the cursor on that can become this one. Text does not look past an element.
 * @param {ChildNode | null} cursor
 * @param {ChildNode} node
 */
function nextAlike(cursor, node) {
  const kind = (/** @type {ChildNode} */ each) =>
    each instanceof Element ? `${each.nodeName} ${each.classList[0]}` : each.nodeName;
  for (let each = cursor, looks = 0; each && looks < 8; each = each.nextSibling, looks++) {
    const isClients = each instanceof Element && each.hasAttribute("data-client");
    if (kind(each) === kind(node) && !keyOf(each) && !isClients) return each;
    if (!(node instanceof Element)) return undefined;
  }
  return undefined;
}

/**
 * @param {Node | null} first
 * @param {Node} second
 */
function precedes(first, second) {
  return Boolean(first && first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  // These are the user's doing, or the scripts'.
  const kept = ["open", "aria-busy"];
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && !kept.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "src") old.setAttribute("aria-busy", "true");
    old.setAttribute(name, value);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} typing
 */
function copyValue(old, fresh, typing) {
  const isSaved = old.closest("[data-edit]") !== null;
  if (old instanceof HTMLSelectElement && (isSaved || old.closest("[data-instant]"))) {
    old.selectedIndex = Math.max([...old.options].findIndex((option) => option.defaultSelected), 0);
  } else if (old instanceof HTMLInputElement && isSaved && ["checkbox", "radio"].includes(old.type)) {
    old.checked = fresh.hasAttribute("checked");
  } else if ((old instanceof HTMLInputElement && old.type !== "file") || old instanceof HTMLTextAreaElement) {
    const isInUse = old === document.activeElement && (typing || !isSaved);
    if (!isInUse && (isSaved || old.closest("[data-instant]")) && old.value !== old.defaultValue) {
      old.value = old.defaultValue;
    }
  }
}
