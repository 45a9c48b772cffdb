// The players of a game: a row for each while it is in play, and the standings once it is over.

import { button, h, icon, note, section, unseen } from "./dom.js";
import { refusalCard } from "./layout.js";
import { Sight } from "./live-game.js";
import { playerMenu } from "./menus.js";
import { report } from "./refusals.js";
import { enterScore } from "./scores.js";
import { marked } from "./sheet.js";
import { t } from "./words.js";

export function playerRows(game) {
  const rows = game.state.seated.map((name) => playerRow(game, name));
  return h(
    "section",
    {},
    h("h2", { class: "unseen" }, t("Players")),
    h("ul", { class: "panel players" }, rows),
    note(game.state.prompt),
  );
}

/** Whether a refusal is shown in a player's row. */
export function hasRow({ state }, refusal) {
  return !state.is_over && state.seated.includes(refusal.change.arguments.player);
}

function playerRow(game, name) {
  const refusals = game.refusals.filter(({ change }) => change.arguments.player === name);
  return h(
    "li",
    {},
    nameButton(game, name),
    buyButton(game, name),
    scoreButton(game, name),
    h("div", { class: "faults", role: "alert" }, refusals.map(refusalCard)),
  );
}

function nameButton(game, name) {
  const { results, leaders, totals, dealer } = game.state;
  const leads = results.length > 0 && leaders.includes(name);
  const label = [
    h("span", { class: "facts" }, h("span", { class: "name" }, name), icon("down")),
    h(
      "span",
      { class: "facts" },
      h("span", { class: "unseen" }, t("Total")),
      h("b", { class: "total" }, totals[name]),
      leads &&
        h("span", { class: "leader", role: "img", "aria-label": t("Leader") }, icon("crown")),
      name === dealer && h("span", { class: "tag" }, t("Dealer")),
    ),
  ];
  return button(label, () => playerMenu(game, name), { class: "who" });
}

function buyButton(game, name) {
  const { buys, buys_left } = game.state;
  const isWaiting = Boolean(game.waitingFor(name, "record_buy", "undo_buy"));
  const label = [
    t("Buy"),
    unseen(name),
    h("small", {}, isWaiting ? t("waiting…") : t("{count} left", { count: buys_left[name] })),
    buys[name] > 0 && h("b", { class: "badge" }, unseen(t("In this round:")), buys[name]),
  ];
  return button(label, () => buy(game, name), { class: isWaiting ? "buy waiting" : "buy" });
}

function buy(game, player) {
  const sight = new Sight(game);
  // After a tap on "Finish the round", a buy is meant for the next one.
  const finish = game.waiting.findLast((change) => change.action === "finish_round");
  const round = finish ? { ...sight.round, value: finish.seen[0].value + 1 } : sight.round;
  sight.change("record_buy", { player }, [round, sight.buysOf(player)]).catch(report);
}

function scoreButton(game, name) {
  const { entered } = game.state;
  const waiting = game.waitingFor(name, "enter", "clear_entry");
  const open = () => enterScore(game, name);
  const spoken = [unseen(t("Score")), unseen(name)];
  if (waiting) {
    const { score, bazonga } = waiting.arguments;
    const typed = Array.isArray(score) ? t("Cards") : (score ?? "–");
    const label = [spoken, marked(typed, bazonga), h("small", {}, t("waiting…"))];
    return button(label, open, { class: "score waiting" });
  }
  if (Object.hasOwn(entered, name)) {
    const { points, bazonga } = entered[name];
    return button([spoken, marked(points, bazonga)], open, { class: "score entered" });
  }
  return button([t("Score"), unseen(name)], open, { class: "score" });
}

export function standings(game) {
  const line = ({ place, player, total, has_left }) => {
    const isWinner = game.state.winners.includes(player);
    const cells = [
      h("span", { class: "place" }, isWinner ? [icon("crown"), unseen(place)] : place),
      h("span", { class: "name" }, player),
      has_left && h("span", { class: "tag" }, t("Left")),
      h("b", { class: "total" }, total),
    ];
    const open = () => playerMenu(game, player);
    return h("li", {}, button(cells, open, { class: "line" }));
  };
  const lines = game.state.standings.map(line);
  return section(t("Standings"), h("ol", { class: "panel standings" }, lines));
}
