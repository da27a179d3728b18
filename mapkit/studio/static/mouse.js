// Habits of the mouse that would otherwise do something twice, or take the keyboard away.

/** For a button that is meant to be clicked many times in a row. */
export const REPEATS = { "data-repeats": true };

export function tameMouse() {
  let isPointing = false;
  window.addEventListener("pointerdown", () => (isPointing = true), true);
  window.addEventListener("keydown", () => (isPointing = false), true);
  window.addEventListener("click", ignoreSecondClick, true);
  // A list that keeps the focus would take the next shortcut for the first letter of an option.
  window.addEventListener("change", ({ target }) => {
    if (isPointing && target instanceof HTMLSelectElement && target.closest(".inspector")) {
      target.blur();
    }
  });
}

/** @param {MouseEvent} event */
function ignoreSecondClick(event) {
  const { detail, target } = event;
  if (detail > 1 && target instanceof Element && target.closest("button:not([data-repeats]), tr")) {
    if (target.closest("input, select, label, summary, [data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
