// What the modules of the Play screen share.

/**
 * In tiles from Start, and in degrees.
 * @typedef {[x: number, y: number, angle: number]} Spot
 */

/**
 * The table at one moment, as parts/play_frame.html gives it. Lists go by seat.
 * @typedef {object} Frame
 * @property {number | null} number null for the table at rest
 * @property {string} kind
 * @property {number | null} seat whom it is about
 * @property {number} turn
 * @property {number} player who has the turn
 * @property {number[]} positions
 * @property {Spot[]} cars
 * @property {Spot[]} route of the car that moves, at every half tile
 * @property {boolean[]} tipped
 * @property {number} laid
 * @property {[number, number] | null} next where the next tile will lie
 * @property {number | null} viewer whose hand shows
 * @property {number | null} victim whom the card that has just been shown falls on
 */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The shift that puts one element's middle on another's.
 * @param {Element} mover
 * @param {Element} place
 */
export function shiftOnto(mover, place) {
  const [from, to] = [mover.getBoundingClientRect(), place.getBoundingClientRect()];
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}
