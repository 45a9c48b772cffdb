// The second tap of a double tap does nothing, whatever has come to lie under the finger by then.
// A button with `data-repeats`, such as a key of the pad, may be tapped as fast as one likes.

const GAP = 350; // milliseconds

let first = null;

function isSecond(event) {
  if (!first || event.timeStamp - first.time > GAP) return false;
  if (first.button.contains(event.target)) return true;
  const { left, right, top, bottom } = first.box;
  const isAcross = event.clientX >= left && event.clientX <= right;
  return isAcross && event.clientY >= top && event.clientY <= bottom;
}

function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event) {
  if (isSecond(event)) return swallow(event);
  const button = event.target.closest("button, a, summary");
  first = null;
  if (button && !button.closest("[data-repeats]")) {
    first = { button, box: button.getBoundingClientRect(), time: event.timeStamp };
  }
}

export function ignoreSecondTaps() {
  addEventListener("click", onClick, { capture: true });
  // This is the event that would move the focus, or open a list.
  addEventListener("mousedown", (event) => isSecond(event) && swallow(event), { capture: true });
}
