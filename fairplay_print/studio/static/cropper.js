// Dragging the frame over a picture. It only moves the sliders, which are what is saved.

/** @param {Element} cropper */
function slidersOf(cropper) {
  const [zoom, across, down] = /** @type {NodeListOf<HTMLInputElement>} */ (cropper.querySelectorAll("[type=range]"));
  const [width, height] = (cropper.getAttribute("data-widest") ?? "").split(" ").map((side) => Math.min((Number(side) * 100) / zoom.valueAsNumber, 1));
  return { across, down, width, height };
}

/** @param {Element} cropper */
function drawFrame(cropper) {
  const { across, down, width, height } = slidersOf(cropper);
  const frame = { x: ((1 - width) * across.valueAsNumber) / 100, y: ((1 - height) * down.valueAsNumber) / 100, width, height };
  for (const [name, value] of Object.entries(frame)) cropper.querySelector("rect")?.setAttribute(name, String(value));
}

/** @param {PointerEvent} event */
function drag(event) {
  const photo = /** @type {Element} */ (event.target).closest(".cropper .photo");
  const cropper = photo?.closest(".cropper");
  if (!photo || !cropper || !event.buttons) return;
  photo.setPointerCapture(event.pointerId);
  const { across, down, width, height } = slidersOf(cropper);
  const area = photo.getBoundingClientRect();
  const share = (/** @type {number} */ at, /** @type {number} */ side) => (side < 1 ? (100 * (at - side / 2)) / (1 - side) : 50);
  across.valueAsNumber = share((event.clientX - area.x) / area.width, width);
  down.valueAsNumber = share((event.clientY - area.y) / area.height, height);
  across.dispatchEvent(new Event("input", { bubbles: true }));
}

export function watchCropper() {
  document.addEventListener("pointerdown", drag);
  document.addEventListener("pointermove", drag);
  document.addEventListener("input", (event) => {
    const cropper = /** @type {Element} */ (event.target).closest(".cropper");
    if (cropper) drawFrame(cropper);
  });
}
