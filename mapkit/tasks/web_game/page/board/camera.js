// Which part of the board is in view, and the gestures that change it.

/** @import {Point} from "../types.js" */
/** @typedef {{x: number, y: number, scale: number}} Look The middle, and pixels a millimetre. */

const MOST_SCALE = 4;
// Below this, the names that are printed on the board are too small to read.
const READABLE_SCALE = 0.9;
const TAP_PIXELS = 8;
const CAPTION_PIXELS = 90;
const GLIDE_MS = 320;
// Drawing the board anew is slow, so it is only stretched until the view has rested this long.
const REST_MS = 120;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOM_KEYS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  /** @type {Look} */ #look = { x: 0, y: 0, scale: 1 };
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** @type {Point | null} Where a press began, while it can still be a tap. */ #tap = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */ #rest;
  #drawnScale = 0;
  #glide = 0;
  #isWhole = true;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} world What lies in the frame, and is moved.
   * @param {Point} size
   * @param {Point[]} whole The points that the first view holds.
   * @param {(at: Point | null, scale: number, isTap: boolean) => void} onPoint
   */
  constructor(frame, world, size, whole, onPoint) {
    this.frame = frame;
    this.world = world;
    this.size = size;
    this.whole = whole;
    this.onPoint = onPoint;
    new ResizeObserver(() => this.#resized()).observe(frame);
    frame.onpointerdown = (event) => this.#press(event);
    frame.onpointermove = (event) => this.#move(event);
    frame.onpointerup = frame.onpointercancel = (event) => this.#lift(event);
    frame.onpointerleave = () => onPoint(null, this.#look.scale, false);
    frame.ondblclick = (event) => this.zoomBy(2, this.#pixelOf(event));
    frame.onkeydown = (event) => this.#key(event);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  showWhole() {
    this.#glideTo(this.#holding(this.whole, 0));
    this.#isWhole = true;
  }

  /**
   * Brings some points into view, zooming out if it must.
   * @param {Point[]} points
   */
  reveal(points) {
    const { scale, x, y } = this.#look;
    const [across, down] = this.#half().map((half) => (half - 10) / scale);
    const isSeen = (/** @type {Point} */ [px, py]) =>
      Math.abs(px - x) < across && Math.abs(py - y) < down;
    if (this.#fingers.size || this.#isWhole || points.every(isSeen)) return;
    const wanted = this.#holding(points, 44);
    this.#glideTo({ ...wanted, scale: Math.min(wanted.scale, scale) });
  }

  /** @param {Point} point */
  isHighUp([, y]) {
    return this.#half()[1] + (y - this.#look.y) * this.#look.scale < CAPTION_PIXELS;
  }

  /**
   * @param {number} factor
   * @param {Point} about
   */
  zoomBy(factor, about = [0, 0]) {
    this.#glideTo(this.#zoomed(factor, about, about));
  }

  #resized() {
    if (!this.frame.clientWidth) return;
    if (!this.#isWhole) return this.#lookAt(this.#look);
    cancelAnimationFrame(this.#glide);
    this.#lookAt(this.#holding(this.whole, 0));
  }

  /** @returns {Point} */
  #half() {
    return [this.frame.clientWidth / 2, this.frame.clientHeight / 2];
  }

  /** @type {(points: Point[], margin: number) => Look} */
  #holding(points, margin) {
    const [[x, across], [y, down]] = this.#half().map((half, axis) => {
      const all = points.map((point) => point[axis]);
      const [low, high] = [Math.min(...all), Math.max(...all)];
      return [(low + high) / 2, (2 * Math.max(half - margin, 10)) / Math.max(high - low, 1)];
    });
    return { x, y, scale: Math.min(across, down, MOST_SCALE) };
  }

  /** @type {(event: MouseEvent) => Point} In pixels from the frame's middle. */
  #pixelOf({ clientX, clientY }) {
    const box = this.frame.getBoundingClientRect();
    return [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
  }

  /** @type {(pixel: Point) => Point} */
  #pointAt([x, y]) {
    return [this.#look.x + x / this.#look.scale, this.#look.y + y / this.#look.scale];
  }

  /** @type {(factor: number, from: Point, to: Point) => Look} What is at `from` goes to `to`. */
  #zoomed(factor, from, to) {
    const [x, y] = this.#pointAt(from);
    const least = this.#holding([[0, 0], this.size], 0).scale;
    const scale = within(this.#look.scale * factor, least, MOST_SCALE);
    this.#isWhole = false;
    return { x: x - to[0] / scale, y: y - to[1] / scale, scale };
  }

  /** @param {Look} wanted */
  #glideTo(wanted) {
    cancelAnimationFrame(this.#glide);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.#lookAt(wanted);
    const [from, began] = [this.#look, performance.now()];
    const step = () => {
      const left = (1 - Math.min((performance.now() - began) / GLIDE_MS, 1)) ** 3;
      const mixed = (/** @type {keyof Look} */ key) =>
        wanted[key] + (from[key] - wanted[key]) * left;
      this.#lookAt({ x: mixed("x"), y: mixed("y"), scale: mixed("scale") });
      if (left > 0) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Look} look */
  #lookAt({ x, y, scale }) {
    const half = this.#half();
    if (!half[0]) return;
    // The board's edge stops at the frame's, or a board that is smaller lies in the middle.
    [x, y] = [x, y].map((middle, axis) => {
      const reach = Math.min(half[axis] / scale, this.size[axis] / 2);
      return within(middle, reach, this.size[axis] - reach);
    });
    this.#look = { x, y, scale };
    const place = () => {
      const shift = `translate(${half[0] - x * scale}px, ${half[1] - y * scale}px)`;
      this.world.style.transform = `${shift} scale(${scale / this.#drawnScale})`;
    };
    const redraw = () => {
      this.#drawnScale = scale;
      this.world.style.width = `${this.size[0] * scale}px`;
      this.world.style.height = `${this.size[1] * scale}px`;
      this.world.style.setProperty("--pixel", `${1 / scale}px`);
      this.world.classList.toggle("far", scale < READABLE_SCALE);
      place();
    };
    clearTimeout(this.#rest);
    if (!this.#drawnScale) return redraw();
    place();
    if (scale !== this.#drawnScale) this.#rest = setTimeout(redraw, REST_MS);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button > 1) return;
    cancelAnimationFrame(this.#glide);
    this.frame.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, this.#pixelOf(event));
    this.#tap = this.#fingers.size === 1 ? this.#pixelOf(event) : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [was, now] = [this.#fingers.get(event.pointerId), this.#pixelOf(event)];
    if (!was) return this.onPoint(this.#pointAt(now), this.#look.scale, false);
    if (this.#tap && apart(this.#tap, now) < TAP_PIXELS) return;
    this.#tap = null;
    this.#fingers.set(event.pointerId, now);
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.#lookAt(this.#zoomed(1, was, now));
    const spread = Math.max(apart(now, other), 1) / Math.max(apart(was, other), 1);
    this.#lookAt(this.#zoomed(spread, between(was, other), between(now, other)));
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const tap = event.type === "pointerup" && this.#tap;
    this.#fingers.delete(event.pointerId);
    this.#tap = null;
    if (tap) this.onPoint(this.#pointAt(tap), this.#look.scale, true);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const at = this.#pixelOf(event);
    this.#lookAt(this.#zoomed(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0015)), at, at));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.#glideTo(this.#zoomed(1, [arrow[0] * 90, arrow[1] * 90], [0, 0]));
    else if (factor) this.zoomBy(factor);
    else if (event.key === "0") this.showWhole();
    else return;
    event.preventDefault();
  }
}

/** @type {(one: Point, other: Point) => number} */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(one: Point, other: Point) => Point} */
export const between = (one, other) => [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
