// The form that starts a game. It begins with the players and the rules of the last one.

import { button, h, icon, iconButton, section } from "./dom.js";
import { faultsAbout, form, submitButton } from "./forms.js";
import { layout } from "./layout.js";
import { occasionFields, today } from "./occasion.js";
import { send } from "./outbox.js";
import { rulesEditor } from "./rules.js";
import { get } from "./server.js";
import { t } from "./words.js";

export async function newGameScreen(root) {
  const { in_play, past } = await get("games", { count: 20 });
  const games = [...in_play, ...past].sort((one, other) => other.number - one.number);
  const editor = await rulesEditor(games[0]?.number);
  const names = games.flatMap((game) => game.players);
  const regulars = names.filter((name) => name === names.find((each) => isAlike(each, name)));
  const players = playerFields(games[0]?.seated ?? [], new Set(regulars));
  const fields = occasionFields({ title: "", date: today() });

  async function start() {
    const game = { ...players.read(), rules: editor.rules(), occasion: fields.occasion() };
    const answer = await send({ action: "start", path: "games", arguments: game, seen: [] });
    if (root.isConnected) location.replace(`#/game/${answer.game.number}`);
  }
  const content = form(
    start,
    section(t("Players, in seat order"), players.element),
    fields.element,
    houseRules(editor),
    submitButton(t("Start the game")),
  );
  root.append(...layout({ title: t("New game"), back: "#/", content }));
}

/** This only keeps the offers tidy. Whether two names are one player is the server's to say. */
const isAlike = (one, other) => one.toLowerCase() === other.toLowerCase();

/** The rules, folded away. The heading names those that are not standard. */
function houseRules(editor) {
  const changed = h("small");
  const summary = h("summary", {}, h("span", {}, h("span", {}, t("House rules")), changed));
  const details = h("details", { class: "panel" }, summary, editor.element);
  details.ontoggle = () => {
    changed.textContent = details.open ? "" : editor.changed().join(" · ");
  };
  details.ontoggle();
  return details;
}

/** A box for each name, with an empty one always at the end, and a button for each regular. */
function playerFields(names, regulars) {
  const list = h("ol", { class: "new-players" });
  const offers = h("div", { class: "offers" });
  let seats = [];
  const nameOf = (seat) => seat.box.value.trim();

  function addSeat(name) {
    const box = h("input", {
      value: name,
      placeholder: t("Name"),
      "aria-label": t("Name"),
      autocapitalize: "words",
      enterkeyhint: "next",
      oninput: tidy,
      onkeydown: (event) => {
        if (event.key !== "Enter" || !box.value) return;
        event.preventDefault();
        seats[seats.indexOf(seat) + 1].box.focus();
      },
    });
    const deals = h("input", { type: "radio", name: "dealer" });
    const drop = iconButton("close", t("Remove"), () => {
      seats = seats.filter((each) => each !== seat);
      item.remove();
      tidy();
    });
    const seat = { box, deals, faults: faultsAbout(null) };
    const item = h(
      "li",
      {},
      box,
      h("label", { class: "button toggle" }, deals, t("Dealer")),
      drop,
      seat.faults,
    );
    seats.push(seat);
    list.append(item);
  }

  function tidy() {
    while (seats.length < 2 || seats.at(-1).box.value) addSeat("");
    if (!seats.some((seat) => seat.deals.checked)) seats[0].deals.checked = true;
    for (const seat of seats) {
      seat.faults.dataset.about = nameOf(seat) ? `player:${nameOf(seat)}` : "nobody";
    }
    const isSeated = (name) => seats.some((seat) => isAlike(nameOf(seat), name));
    const absent = [...regulars].filter((name) => !isSeated(name));
    offers.replaceChildren(...absent.map(offer));
  }

  function offer(name) {
    return button([icon("plus"), h("span", { class: "name" }, name)], () => {
      seats.find((seat) => !seat.box.value).box.value = name;
      tidy();
    });
  }

  function read() {
    const taken = seats.filter(nameOf);
    const dealer = taken.find((seat) => seat.deals.checked);
    return { players: taken.map(nameOf), dealer: dealer ? nameOf(dealer) : null };
  }

  names.forEach(addSeat);
  tidy();
  return { element: [list, offers], read };
}
