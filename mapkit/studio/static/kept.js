// What was typed and not yet used. It outlasts a closed dialog and a reload, but not its tab.

/** @type {Map<string, any>} */
const values = new Map();

/** @param {string} key */
export function kept(key) {
  if (!values.has(key)) {
    try {
      values.set(key, JSON.parse(sessionStorage.getItem(key) ?? "null"));
    } catch {
      values.set(key, null);
    }
  }
  return values.get(key);
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
export function keep(key, value) {
  values.set(key, value);
  try {
    sessionStorage.removeItem(key);
    if (value !== null) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // A browser may refuse, and then it lasts until the next reload.
  }
}
