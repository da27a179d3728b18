// Builds elements, and brings the page up to date without disturbing focus or typing.
// Every child that is not an element becomes a text node, so a name can never be markup.

export const h = (tag, props, ...children) => build(document.createElement(tag), props, children);

export const s = (tag, props, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);

// Besides attributes: on* handlers, `value`, `checked`, `vars` (CSS variables), `key` (another key
// means another element) and `holds` (a child that is kept as it is).
function build(element, props, children) {
  for (const child of children.flat(Infinity)) {
    // A placeholder keeps the later children in their places.
    element.append((child ?? false) === false ? new Comment() : child);
  }
  element.props = {};
  element.pending = props?.holds;
  assign(element, { ...props, holds: undefined });
  return element;
}

function assign(element, props) {
  const before = element.props;
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before[name] || name === "key" || name === "holds") continue;
    if (name.startsWith("on")) element[name] = value;
    else if (name === "checked") element.checked = value;
    else if (name === "value") setValue(element, value, before.value);
    else if (name === "vars") setVariables(element, value);
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  element.props = props;
}

function setValue(element, value, before) {
  const isTyping = element === document.activeElement && element.value !== String(before ?? "");
  if (!isTyping || element.tagName === "SELECT") element.value = value ?? "";
}

function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables ?? {})) {
    element.style.setProperty(`--${name}`, value ?? "");
  }
}

export function update(element, wanted) {
  if (wanted.pending) {
    if (element.firstChild !== wanted.pending) element.replaceChildren(wanted.pending);
  } else {
    updateChildren(element, [...wanted.childNodes]);
  }
  assign(element, wanted.props);
  // Its options may have changed under it.
  if (element.tagName === "SELECT" && element !== document.activeElement) restore(element);
}

export function updateChildren(element, children) {
  const present = [...element.childNodes];
  children.forEach((child, index) => {
    const old = present[index];
    if (old?.nodeName !== child.nodeName || old.props?.key !== child.props?.key) {
      old ? old.replaceWith(child) : element.append(child);
      adoptHeld(child);
    } else if (child.props) {
      update(old, child);
    } else if (old.data !== child.data) {
      old.data = child.data;
    }
  });
  for (const extra of present.slice(children.length)) extra.remove();
}

function adoptHeld(element) {
  if (element.pending) element.replaceChildren(element.pending);
  else for (const child of element.children ?? []) adoptHeld(child);
}

function restore(field) {
  const { value, checked } = field.props;
  if (value !== undefined && field.value !== String(value ?? "")) field.value = value ?? "";
  if (checked !== undefined) field.checked = checked;
}

// Shows the map's own values again, in place of what was typed and not taken.
export function restoreFields({ alsoFocused }) {
  for (const field of document.querySelectorAll("main input, main select")) {
    if (alsoFocused || field !== document.activeElement) restore(field);
  }
}
