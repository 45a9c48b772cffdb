// The keys for one player's score: type the points, or tap the cards and let the server add.

import { closeDialog, openDialog } from "./dialog.js";
import { button, h, iconButton } from "./dom.js";
import { attempt, checkbox, clearFaults, faultsAbout, form, submitButton } from "./forms.js";
import { get, getCards } from "./server.js";
import { t } from "./words.js";

/** Ask for each score that is still missing, one after another. */
export async function enterAll(game) {
  const [player] = game.state.waiting_for;
  if (player === undefined) closeDialog();
  else await enterScore(game, player, () => enterAll(game));
}

export async function enterScore(game, player, then = closeDialog) {
  const { entered, round_number: round } = game.state;
  const entry = Object.hasOwn(entered, player) ? entered[player] : {};
  // Only the round has to hold, not the stamp, so that every phone can enter a score at once.
  const send = async (method, parameters) => {
    await game.act(method, { player, ...parameters }, { round });
    if (document.querySelector("dialog")) await then();
  };
  await openPad(game, player, round, entry, {
    save: (score, bazonga) => send("enter", { score, bazonga }),
    clear: "score" in entry && (() => send("clear_entry")),
  });
}

export async function correctScore(game, result, player) {
  const seen = { stamp: game.state.stamp };
  const entry = { score: result.points[player], bazonga: result.bazongas.includes(player) };
  const save = async (score, isMarked) => {
    const bazonga = isMarked === entry.bazonga ? null : isMarked;
    await game.act("correct_score", { number: result.number, player, score, bazonga }, seen);
    closeDialog();
  };
  await openPad(game, player, result.number, entry, { save });
}

async function openPad(game, player, round, entry, { save, clear }) {
  const cards = await getCards();
  const hand = Array.isArray(entry.score) ? entry.score : [];
  const ways = {
    points: typedPoints(entry.points ?? entry.score),
    cards: tappedCards(game, cards, hand),
  };
  const tabs = { points: t("Points"), cards: t("Cards") };
  let way;
  const choose = (chosen) => {
    way = ways[chosen];
    for (const [name, { panel, tab }] of Object.entries(ways)) {
      panel.hidden = name !== chosen;
      tab.setAttribute("aria-pressed", name === chosen);
    }
  };
  for (const name in ways) {
    ways[name].tab = button(tabs[name], () => choose((localStorage.way = name)));
  }
  if ("score" in entry) choose(hand.length ? "cards" : "points");
  else choose(localStorage.way === "cards" ? "cards" : "points");

  const bazonga = checkbox(entry.bazonga);
  const element = form(
    () => way.score().length && save(way.score(), bazonga.checked),
    faultsAbout(`player:${player}`), // above the keys, so that they stay where they are
    h("div", { class: "tabs" }, ways.points.tab, ways.cards.tab),
    ways.points.panel,
    ways.cards.panel,
    [
      h(
        "div",
        { class: "row" },
        button(t("Went out"), () => attempt(element, () => save(0, false))),
        h("label", { class: "button toggle" }, bazonga, "Bazonga"),
      ),
      h(
        "div",
        { class: "row" },
        clear && button(t("Clear"), () => attempt(element, clear)),
        submitButton(),
      ),
    ],
  );
  element.classList.add("pad");
  element.onclick = (event) => event.target.closest(".keys, .tabs") && clearFaults(element);
  openDialog([player, " ", h("small", {}, t("Round {round}", { round }))], element);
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
  const keys = h(
    "div",
    { class: "keys", onmousedown: (event) => event.preventDefault() }, // the box keeps the focus
    [..."123456789+0"].map((key) => button(key, () => type(key))),
    iconButton("erase", t("Erase"), erase, { class: false }),
  );
  return { panel: h("div", {}, box, keys), score: () => box.value.trim() };
}

function tappedCards(game, cards, given) {
  const hand = given.map((text) => cards.find(({ card }) => text.startsWith(card)));
  const score = () => hand.map(({ card }) => card);
  const [shown, points] = [h("span", { class: "hand" }), h("output")];
  const badges = new Map(
    cards.map((card) => [card, h("b", { class: "badge", "aria-hidden": "true" })]),
  );

  async function draw() {
    const text = score().join(" ");
    shown.textContent = hand.map(({ symbol }) => symbol).join(" ");
    for (const [card, badge] of badges) {
      badge.textContent = hand.filter((each) => each === card).length || "";
    }
    const counted = text && (await get(`${game.path}/count`, { cards: text }).catch(() => null));
    if (text === score().join(" ")) points.value = counted?.points ?? "";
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
    {},
    h("div", { class: "display" }, shown, points),
    h(
      "div",
      { class: "keys cards" },
      cards.map(key),
      iconButton("erase", t("Erase"), erase, { class: "wide" }),
    ),
  );
  return { panel, score };
}
