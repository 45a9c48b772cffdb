// The first screen: the games in play, for other phones to join, and the past ones.

import { button, h, icon, section, tabbedLayout, update } from "./dom.js";
import { dateOf, titleOf } from "./occasion.js";
import { get, Refusal } from "./server.js";
import { t } from "./words.js";

const PAGE = 10; // games shown at first, and added by each tap for more

export async function homeScreen(root) {
  let count = PAGE;
  let games = [];

  async function refresh() {
    let trouble = null;
    try {
      ({ games } = await get("games", { count: count + 1 }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      trouble = error.message;
    }
    const shown = games.slice(0, count);
    const content = [
      h(
        "div",
        { class: "felt welcome" },
        h("img", { src: "icon.svg", alt: "" }),
        h("a", { class: "button primary ready", href: "#/new" }, icon("plus"), t("New game")),
      ),
      list(
        t("In play"),
        shown.filter((game) => !game.is_over),
      ),
      list(
        t("Past games"),
        shown.filter((game) => game.is_over),
      ),
      !games.length &&
        !trouble &&
        h("p", { class: "note" }, t("Games started on any phone appear here.")),
      games.length > count && button(t("Earlier games"), showMore),
    ];
    update(root, tabbedLayout("#/", { title: "Bazonga", content, trouble }));
  }

  function showMore() {
    count += PAGE;
    refresh();
  }

  await refresh();
  return refresh;
}

function list(heading, games) {
  return games.length > 0 && section(heading, h("ul", { class: "panel games" }, games.map(line)));
}

function line(game) {
  const words = h(
    "div",
    {},
    h(
      "p",
      { class: "row" },
      h("span", { class: "name" }, titleOf(game)),
      h("small", {}, dateOf(game)),
    ),
    h("p", {}, game.outcome),
    h("small", {}, game.players.join(" · ")),
  );
  return h("li", {}, h("a", { href: `#/game/${game.id}` }, words, icon("next")));
}
