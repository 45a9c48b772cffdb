// One signal for all that can change by itself: the link, the outbox, a refusal or the game.

export const announce = () => dispatchEvent(new Event("news"));

/** Call `listener` on any news, for as long as `element` is on the page. */
export function onNews(element, listener) {
  addEventListener("news", function hear() {
    if (element.isConnected) listener();
    else removeEventListener("news", hear);
  });
}
