// Shows a picture from the server with pan and zoom, and a layer of marks over it.

import { address } from "./api.js";
import { iconButton } from "./controls.js";
import { h, s } from "./dom.js";
import { REPEATS } from "./mouse.js";

const CLICK_PIXELS = 4;
const MOST_ZOOM = 12;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// The middle of the view is in shares of the picture, so that it suits any picture of the board.
const view = { x: 0.5, y: 0.5, zoom: 1 };
const fonts = new Map();
let size = [1, 1];
let press = null;

export const parsedSvg = (svg) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

export function pictureOf({ svg, css, background, background_size }) {
  if (!fonts.has(css)) {
    fonts.set(css, new CSSStyleSheet());
    fonts.get(css).replaceSync(css);
    document.adoptedStyleSheets = [...fonts.values()];
  }
  const picture = document.adoptNode(parsedSvg(svg));
  const { width, height } = picture.viewBox.baseVal;
  picture.setAttribute("width", width);
  picture.setAttribute("height", height);
  if (background) {
    const href = address(`background?${new URLSearchParams({ version: background })}`);
    const [across, down] = background_size;
    picture.prepend(
      s("rect", { width, height, fill: "white" }),
      s("image", { href, width: across, height: down, preserveAspectRatio: "none" }),
    );
  }
  return picture;
}

function viewBox() {
  const [width, height] = size.map((side) => side / view.zoom);
  return `${view.x * size[0] - width / 2} ${view.y * size[1] - height / 2} ${width} ${height}`;
}

function look(changes) {
  Object.assign(view, changes);
  for (const axis of ["x", "y"]) view[axis] = Math.min(1, Math.max(0, view[axis]));
  for (const layer of document.querySelectorAll(".viewport > svg")) {
    layer.setAttribute("viewBox", (layer.props.viewBox = viewBox()));
  }
}

export const resetView = () => look({ x: 0.5, y: 0.5, zoom: 1 });

export function zoomBy(factor, [x, y] = [view.x * size[0], view.y * size[1]]) {
  const zoom = Math.min(MOST_ZOOM, Math.max(0.6, view.zoom * factor));
  const towards = (middle, fixed) => fixed + ((middle - fixed) * view.zoom) / zoom;
  look({ zoom, x: towards(view.x, x / size[0]), y: towards(view.y, y / size[1]) });
}

// Brings a point of the board into sight, if it is not.
export function reveal([x, y]) {
  const target = { x: x / size[0], y: y / size[1] };
  if (Math.max(Math.abs(target.x - view.x), Math.abs(target.y - view.y)) > 0.5 / view.zoom)
    look(target);
}

function pointOf(event) {
  const toBoard = event.currentTarget.querySelector(".marks").getScreenCTM().inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
  return [x, y];
}

// The mark under the pointer. The event's own target is the viewport, once that has captured it.
const markAt = (event) =>
  document.elementFromPoint(event.clientX, event.clientY)?.closest(".hit")?.props.key;

function gestures({ onclick, ondrag, onhover, onarrow }) {
  return {
    onpointerdown(event) {
      if (event.button > 1) return;
      const focused = document.activeElement;
      event.currentTarget.focus(); // So that a field that was being typed in is sent first.
      event.currentTarget.setPointerCapture(event.pointerId);
      press = {
        x: event.clientX,
        y: event.clientY,
        at: pointOf(event),
        mark: markAt(event),
        pans: event.button === 1,
        focused,
      };
    },
    // Only this event counts clicks. The second of a double click does nothing, unless it drags.
    onmousedown(event) {
      if (!press || event.detail < 2) return;
      event.preventDefault();
      press.isRepeat = true;
      press.focused?.focus();
    },
    onpointermove(event) {
      const at = pointOf(event);
      if (!press) return onhover?.(at);
      if (
        !press.moved &&
        Math.hypot(event.clientX - press.x, event.clientY - press.y) < CLICK_PIXELS
      )
        return;
      if (!press.moved)
        Object.assign(press, { moved: true, drag: !press.pans && ondrag?.(press.mark, press.at) });
      if (press.drag) press.drag.move(at, markAt(event));
      else
        look({
          x: view.x - (at[0] - press.at[0]) / size[0],
          y: view.y - (at[1] - press.at[1]) / size[1],
        });
    },
    onpointerup(event) {
      const ended = press;
      press = null;
      if (ended?.drag) ended.drag.drop(pointOf(event), markAt(event));
      else if (ended && !ended.moved && !ended.pans && !ended.isRepeat)
        onclick?.(ended.mark, ended.at);
    },
    onpointercancel: cancelDrag,
    onwheel(event) {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0015)), pointOf(event));
    },
    onkeydown(event) {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      if (onarrow?.(step, event.shiftKey)) return;
      look({ x: view.x + (step[0] * 0.1) / view.zoom, y: view.y + (step[1] * 0.1) / view.zoom });
    },
  };
}

export function cancelDrag() {
  if (press?.drag) press.drag.cancel();
  press = null;
}

// A mark that can be pointed at has the class "hit", and its `key` is what the handlers are given.
export function viewport(picture, marks = [], handlers = {}) {
  const box = picture.viewBox.baseVal;
  size = [box.width, box.height];
  return [
    h(
      "div",
      {
        class: "viewport",
        tabindex: 0,
        role: "group",
        "aria-label": "Board",
        ...gestures(handlers),
      },
      s("svg", { class: "picture", viewBox: viewBox(), holds: picture }),
      s("svg", { class: "marks", viewBox: viewBox() }, marks),
    ),
    h(
      "div",
      { class: "floating zoom" },
      iconButton("plus", "Zoom in (+)", () => zoomBy(1.4), REPEATS),
      iconButton("minus", "Zoom out (−)", () => zoomBy(1 / 1.4), REPEATS),
      iconButton("fit", "Show the whole board (0)", resetView),
    ),
  ];
}

export const waiting = (text) => [h("div", { class: "waiting" }, text), null];
