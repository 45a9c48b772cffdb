// The keys for one player's score: type the points, or tap the cards and let the server add.

import { openDialog } from "./dialog.js";
import { button, h, iconButton } from "./dom.js";
import { attempt, checkbox, clearFaults, faultsAbout, form, submitButton } from "./forms.js";
import { onNews } from "./news.js";
import { get, isLinkDown, Refusal } from "./server.js";
import { t } from "./words.js";

/**
 * `save` is called with the pad, the score and the Bazonga mark. `other` is the label and the
 * action of a button beside Save, if there is one.
 */
export function openPad(game, player, round, entry, { save, other }) {
  const hand = Array.isArray(entry.score) ? entry.score : [];
  const ways = {
    points: typedPoints(entry.points ?? (hand.length ? null : entry.score)),
    cards: tappedCards(game, hand),
  };
  let way;
  function choose(chosen) {
    way = ways[chosen];
    for (const [name, { panel, tab }] of Object.entries(ways)) {
      panel.hidden = name !== chosen;
      tab.setAttribute("aria-pressed", name === chosen);
    }
  }
  function prefer(chosen) {
    localStorage.way = chosen;
    choose(chosen);
  }
  ways.points.tab = button(t("Points"), () => prefer("points"));
  ways.cards.tab = button(t("Cards"), () => prefer("cards"));
  if ("score" in entry) choose(hand.length ? "cards" : "points");
  else choose(localStorage.way === "cards" ? "cards" : "points");

  const bazonga = checkbox(entry.bazonga);
  function submit() {
    if (way.score().length > 0) return save(pad, way.score(), bazonga.checked);
    throw new Refusal([{ player, message: t("Give the score first, or tap “Went out”.") }]);
  }
  const does = (label, action) => button(label, () => attempt(pad, () => action(pad)));
  const pad = form(
    submit,
    faultsAbout(`player:${player}`), // above the keys, so that they stay where they are
    h("div", { class: "tabs" }, ways.points.tab, ways.cards.tab),
    ways.points.panel,
    ways.cards.panel,
    [
      h(
        "div",
        { class: "row" },
        does(t("Went out"), () => save(pad, 0, false)),
        h("label", { class: "button toggle" }, bazonga, "Bazonga"),
      ),
      h("div", { class: "row" }, other && does(...other), submitButton()),
    ],
  );
  pad.classList.add("pad");
  pad.addEventListener("click", (event) => {
    if (event.target.closest(".keys, .tabs")) clearFaults(pad);
  });
  openDialog([player, " ", h("small", {}, t("Round {round}", { round }))], pad);
}

/** Number keys of our own, since a phone's would cover half of the dialog. */
function typedPoints(points) {
  const box = h("input", {
    class: "display",
    value: points,
    inputmode: "none",
    autofocus: true,
    "aria-label": t("Points"),
  });
  box.select(); // so that the first key replaces an earlier score
  const type = (text) => box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  const erase = () => {
    if (box.selectionStart === box.selectionEnd && box.selectionStart > 0) box.selectionStart -= 1;
    type("");
  };
  const keepFocus = (event) => event.preventDefault();
  const keys = h(
    "div",
    { class: "keys", "data-repeats": true, onmousedown: keepFocus },
    [..."123456789+0"].map((key) => button(key, () => type(key))),
    iconButton("erase", t("Erase"), erase, { class: false }),
  );
  return { panel: h("div", { class: "way" }, box, keys), score: () => box.value.trim() };
}

function tappedCards(game, given) {
  const { cards } = game;
  const hand = given.map((text) => cards.find(({ card }) => text.startsWith(card)));
  const score = () => hand.map(({ card }) => card);
  const shown = h("span", { class: "hand" });
  const points = h("output");
  const badges = new Map(
    cards.map((card) => [card, h("b", { class: "badge", "aria-hidden": "true" })]),
  );

  function draw() {
    shown.textContent = hand.map(({ symbol }) => symbol).join(" ");
    for (const [card, badge] of badges) {
      badge.textContent = hand.filter((each) => each === card).length || "";
    }
    count();
  }
  async function count() {
    const text = score().join(" ");
    points.classList.toggle("stale", text !== "");
    const counted = text && (await get(`${game.path}/count`, { cards: text }).catch(() => null));
    if (text !== score().join(" ")) return;
    points.value = counted?.points ?? (text && "…");
    points.classList.toggle("stale", counted === null);
  }
  const key = (card) => {
    const picture = h("img", {
      src: `data:image/svg+xml,${encodeURIComponent(card.svg)}`,
      alt: card.name,
    });
    return button([picture, badges.get(card)], () => {
      hand.push(card);
      draw();
    });
  };
  const erase = () => {
    hand.pop();
    draw();
  };
  draw();
  const panel = h(
    "div",
    { class: "way" },
    h("div", { class: "display" }, shown, points),
    h(
      "div",
      { class: "keys cards", "data-repeats": true },
      cards.map(key),
      iconButton("erase", t("Erase"), erase, { class: "wide" }),
    ),
  );
  onNews(panel, () => isLinkDown || count()); // the link is back, or the rules have changed
  return { panel, score };
}
