// Buttons, forms, files and links. Each waits for what has been typed before it.

import { download } from "./downloads.js";
import { saveWhatWaits, valuesOf } from "./fields.js";
import { clearReason, say, sayThere, showQuestion, showReason } from "./notices.js";
import { expectFiles, render } from "./page.js";
import { platform, withQuery } from "./platform.js";
import { inTurn, isIdle, post } from "./server.js";
import { holdTyping, releaseTyping } from "./type-ahead.js";
import { words } from "./words.js";

/** A second click means the same as one under way, unless it sends something else. @type {WeakMap<Element, string | File>} */
const underWay = new WeakMap();
const REPEATABLE = ["undo", "redo"];
const TO_A_TEXT = "[href*='key='], [href*='/words/next']";
const TEXT_BOXES = "textarea, input:not([type]), [type=text], [type=number], [type=search]";

/**
 * @param {HTMLElement} control
 * @param {string} address
 * @param {Record<string, string> | File} what
 */
export function act(control, address, what) {
  const sent = what instanceof File ? what : JSON.stringify(what);
  if (underWay.get(control) === sent && !REPEATABLE.includes(control.id)) return;
  underWay.set(control, sent);
  saveWhatWaits();
  control.setAttribute("aria-busy", "true");
  inTurn(async () => {
    const answer = await post(address, what);
    if (answer.go) {
      sayThere(answer.say ?? "");
      return platform.go(answer.go);
    }
    if (answer.refusal) showReason(control, answer.refusal);
    else if (answer.ask) askFirst(control, address, what, answer);
    else clearReason(control);
    const isUsedUp = control instanceof HTMLFormElement && "once" in control.dataset && !answer.refusal;
    if (isUsedUp && JSON.stringify(valuesOf(control)) === sent) control.reset();
    if (answer.say) say(answer.say);
    if (answer.job) expectFiles(answer.job);
    await render();
    if (answer.download) download(answer.download);
    control.removeAttribute("aria-busy");
    underWay.delete(control);
    if (answer.focus) document.getElementById(answer.focus)?.focus({ preventScroll: true });
  });
}

/**
 * The question gets the focus, and none of its buttons, so that a second Enter answers nothing.
 * @param {HTMLElement} control
 * @param {string} address
 * @param {Record<string, string> | File} what
 * @param {import("./server.js").Answer} answer
 */
function askFirst(control, address, what, answer) {
  const choose = (/** @type {Record<string, string>} */ chosen) => {
    underWay.delete(control);
    if (what instanceof File) act(control, withQuery(address, chosen), what);
    else act(control, address, { ...what, ...chosen });
  };
  showQuestion(control, answer, choose).focus();
}

/**
 * Several files go as one: a line with each one's name and size, and then their bytes.
 * @param {HTMLInputElement} input
 * @param {File[]} files
 */
function upload(input, files) {
  const { upload: address = "", many } = input.dataset;
  const heading = `${JSON.stringify(files.map(({ name, size }) => [name, size]))}\n`;
  if (many && files.length > (many === address ? 0 : 1)) act(input, many, new File([heading, ...files], "files"));
  else if (files.length) act(input, withQuery(address, { file: files[0].name }), files[0]);
}

/** @param {HTMLElement} link Its address is read in its turn, since "Next" leads elsewhere after each text. */
function follow(link) {
  const address = link.getAttribute("href") ?? "";
  if (!link.hasAttribute("data-swap")) return inTurn(async () => platform.go(address));
  const box = link.matches(TO_A_TEXT) ? holdTyping() : null;
  return inTurn(async () => {
    const reminders = () => document.querySelectorAll("[data-draft]:not([hidden])").length;
    const before = reminders();
    const hasCome = await render((link.id === "next" && link.getAttribute("href")) || address, "push");
    if (reminders() > before) say(words("leftUnsaved"));
    if (box) releaseTyping(box, hasCome ? firstField() : null, link);
    else firstField()?.focus();
  });
}

/** The one that a page asks to be typed in, with its cursor put in place. */
export function firstField() {
  const field = /** @type {HTMLInputElement | HTMLTextAreaElement | null} */ (document.querySelector("[data-focus], [data-select]"));
  document.querySelector("svg .chosen")?.scrollIntoView({ block: "nearest" });
  if (field?.hasAttribute("data-select")) field.setSelectionRange(0, field.value.length);
  else if (field instanceof HTMLTextAreaElement) field.setSelectionRange(field.value.length, field.value.length);
  return field;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = /** @type {Element} */ (event.target);
  const button = /** @type {HTMLElement | null} */ (target.closest("button[data-post]"));
  if (button) return act(button, button.dataset.post ?? "", {});
  const remark = target.closest("a[data-say]")?.getAttribute("data-say");
  if (remark) say(remark);
  const link = /** @type {HTMLElement | null} */ (target.closest("a[href^='/'], a[href^='#/']"));
  if (link?.hasAttribute("download")) {
    if (!platform.isOnePage) return;
    event.preventDefault();
    return download(link.getAttribute("href") ?? "");
  }
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  saveWhatWaits();
  if (link.hasAttribute("data-swap") || platform.isOnePage || !isIdle()) {
    event.preventDefault();
    follow(link);
  }
}

/** @param {HTMLFormElement} form */
function search(form) {
  const address = () => `${form.getAttribute("action")}?${new URLSearchParams(valuesOf(form))}`;
  inTurn(() => {
    // A rendering of the form as it was would undo what has been chosen in it meanwhile.
    const asked = address();
    return render(asked, "replace", () => asked === address());
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const inText = /** @type {Element} */ (event.target).matches(TEXT_BOXES);
  const key = event.key.toLowerCase();
  const history = key === "z" && !event.shiftKey ? "#undo" : ["z", "y"].includes(key) ? "#redo" : null;
  const selector = key === "enter" ? "[data-hotkey]" : !inText && history && `${history}[aria-keyshortcuts]`;
  const control = selector && document.querySelector(selector);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
}

/** @param {DragEvent} event A file that is dropped anywhere goes to the nearest place that takes one. */
function dropTarget(event) {
  const main = document.querySelector("[data-upload][data-main]");
  const fields = main ? [main] : document.querySelectorAll("[data-upload]");
  const under = /** @type {Element} */ (event.target).closest(".drop")?.querySelector("[data-upload]");
  return /** @type {HTMLInputElement | undefined} */ (under ?? (fields.length === 1 ? fields[0] : undefined));
}

export function watchActions() {
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    if (form.dataset.post) act(form, form.dataset.post, valuesOf(form));
    else search(form);
  });
  document.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    if (control.dataset.upload) {
      upload(control, [...(control.files ?? [])]);
      control.value = "";
    } else if (control.form?.hasAttribute("data-instant")) search(control.form);
  });
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.querySelector(".drop.over")?.classList.remove("over");
      const input = dropTarget(event);
      if (name === "dragover") input?.closest(".drop")?.classList.add("over");
      if (name === "drop" && input) upload(input, [...event.dataTransfer.files]);
    });
  }
  window.addEventListener("popstate", () => inTurn(async () => (platform.isOnePage ? platform.go() : render())));
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
  // Such as the games of Balance, which begin as soon as the screen is open.
  document.addEventListener("rendered", () => {
    const button = /** @type {HTMLElement | null} */ (document.querySelector("[data-at-once]"));
    if (button && !document.hidden) setTimeout(() => button.isConnected && button.click());
  });
}
