// The second tap of a double tap does nothing, whatever has come to lie under the finger by then.
// Within an element that has `data-repeats`, such as the pad's keys, every tap counts.

const GAP = 400; // milliseconds
const SLIP = 20; // pixels by which the second tap may miss the first one, and so its button

let first = null;

function isSecond(event) {
  if (!first || event.timeStamp - first.time > GAP) return false;
  if (first.control.contains(event.target)) return true;
  if (event.detail === 0) return false; // it came from a keyboard or a script, and has no place
  const { clientX: x, clientY: y } = event;
  const { left, right, top, bottom } = first.box;
  const isOnControl = x >= left && x <= right && y >= top && y <= bottom;
  return isOnControl || Math.hypot(x - first.x, y - first.y) <= SLIP;
}

/** What a tap works. A dialog itself is the target only of a tap on its backdrop. */
function controlAt(target) {
  if (target.closest("[data-repeats]")) return null;
  if (target.matches("dialog")) return target;
  if (target.matches("[type=checkbox]")) return target.closest("label") ?? target;
  return target.closest("button, a, summary");
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event) {
  if (isSecond(event)) return swallow(event);
  const control = controlAt(event.target);
  const { timeStamp: time, clientX: x, clientY: y } = event;
  first = control && { control, box: control.getBoundingClientRect(), time, x, y };
}

export function ignoreSecondTaps() {
  addEventListener("click", onClick, { capture: true });
  // This is the event that would move the focus, or open a list.
  addEventListener("mousedown", (event) => isSecond(event) && swallow(event), { capture: true });
}
