// The first screen: the games in play, for other phones to join, and the past ones.

import { button, h, icon, note, section, update } from "./dom.js";
import { tabbedLayout } from "./layout.js";
import { dateOf, titleOf } from "./occasion.js";
import { report } from "./refusals.js";
import { get } from "./server.js";
import { invite } from "./share.js";
import { t } from "./words.js";

const PAGE = 10; // past games shown at first, and added by each tap for more

export async function homeScreen(root) {
  let count = PAGE;

  async function refresh() {
    const asked = count;
    const { in_play, past, has_more } = await get("games", { count });
    if (asked !== count) return;
    const content = [
      h(
        "div",
        { class: "felt welcome" },
        h("img", { src: "icon.svg", alt: "" }),
        h("a", { class: "button primary ready", href: "#/new" }, icon("plus"), t("New game")),
      ),
      button(t("Invite a phone"), invite),
      list(t("In play"), in_play),
      list(t("Past games"), past),
      !in_play.length && !past.length && note(t("Games started on any phone appear here.")),
      has_more && button(t("Earlier games"), showMore),
    ];
    update(root, tabbedLayout("#/", { title: "Bazonga", content }));
  }

  function showMore() {
    count += PAGE;
    refresh().catch(report);
  }

  await refresh();
  return { refresh };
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
  return h("li", {}, h("a", { href: `#/game/${game.number}` }, words, icon("next")));
}
