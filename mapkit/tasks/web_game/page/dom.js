// Describes elements, and brings the page up to date without disturbing focus or scrolling.
// A child that is not an element becomes a text node, so a name can never be markup.

/** @typedef {{tag: string, props: Record<string, any>, children: (View | string)[]}} View */
/** @typedef {View | string | number | boolean | null | undefined | unknown[]} Child */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, View>} */
const drawnFrom = new WeakMap();

/**
 * Besides attributes: on* handlers, `value`, `checked`, `vars` (CSS variables), `key` (the same key
 * is the same element) and `holds` (a node that is kept as it is).
 * @param {string} tag A name, with any classes after dots.
 * @param {Record<string, any>} props
 * @param {...Child} children
 * @returns {View}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ") || undefined;
  const shown = /** @type {any[]} */ (children)
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (typeof child === "object" ? child : String(child)));
  return { tag: name, props: { key: tag, ...props, class: all }, children: shown };
}

/**
 * @param {Element} parent
 * @param {(View | string)[]} views
 */
export function show(parent, views) {
  const spare = [...parent.childNodes];
  const nodes = views.map((view) => {
    const place = spare.findIndex((node) => fits(node, view));
    return place < 0 ? created(parent, view) : spare.splice(place, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    const view = views[place];
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
    if (typeof view !== "string") update(/** @type {HTMLElement} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/** @type {(node: Node, view: View | string) => boolean} */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const drawn = drawnFrom.get(node);
  return drawn?.tag === view.tag && drawn.props.key === view.props.key;
}

/** @type {(parent: Element, view: View | string) => Node} */
function created(parent, view) {
  if (typeof view === "string") return new Text();
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

/** @type {(element: HTMLElement, view: View) => void} */
function update(element, view) {
  const { props } = view;
  const before = drawnFrom.get(element)?.props ?? {};
  drawnFrom.set(element, view);
  if (!props.holds) show(element, view.children);
  else if (element.firstChild !== props.holds) element.replaceChildren(props.holds);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "value" || name === "checked" || name.startsWith("on")) {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
    } else if (name === "vars") {
      for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    } else if (value !== before[name] && name !== "key" && name !== "holds") {
      const isSwitch = typeof value === "boolean" && !name.startsWith("aria-");
      if (value == null || isSwitch) element.toggleAttribute(name, Boolean(value));
      else element.setAttribute(name, value);
    }
  }
}
