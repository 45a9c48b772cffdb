// The score sheet. A cell has the points of a hand, and a labelled row has whatever is added.

import { correctAdjustments, describe, signed } from "./adjustments.js";
import { button, h, note, section, unseen } from "./dom.js";
import { playerMenu } from "./menus.js";
import { correctRound } from "./round-form.js";
import { correctScore } from "./scores.js";
import { t } from "./words.js";

export function scoreSheet(game) {
  const { players, results, adjustments, added_points, totals } = game.state;
  if (!results.length && !adjustments.length) return null;
  const headings = players.map((name) => heading(game, name));
  const totalCells = players.map((name) => h("td", {}, totals[name]));
  const rounds = results.map((result) => roundRow(game, result));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, unseen(t("Round"))), headings)),
    h(
      "tbody",
      {},
      rounds,
      addedRows(players, t("Bazonga penalties"), added_points.penalties),
      addedRows(players, t("Extras of the house rules"), added_points.extras),
      adjustmentRows(game),
    ),
    h("tfoot", {}, row(["=", unseen(t("Total"))], totalCells)),
  );
  return section(
    t("Score sheet"),
    h("div", { class: "panel sheet" }, table),
    note(t("Tap a score or a round to correct it.")),
    adjustments.map((each) => note(describe(each, game.state))),
  );
}

function heading(game, name) {
  const hasLeft = !game.state.seated.includes(name);
  return h(
    "th",
    { scope: "col", class: hasLeft && "left" },
    button(h("span", { class: "name" }, name), () => playerMenu(game, name)),
    hasLeft && h("span", { class: "tag" }, t("Left")),
  );
}

function roundRow(game, result) {
  const round = result.number;
  const cell = (name) => {
    if (!Object.hasOwn(result.points, name)) return h("td", {}, "–");
    const label = [
      unseen(`${t("Round {round}", { round })}, ${name}:`),
      marked(result.points[name], result.bazongas.includes(name)),
    ];
    const open = () => correctScore(game, result, name);
    return h("td", {}, button(label, open, { class: name === result.went_out && "out" }));
  };
  const label = { "aria-label": t("Correct round {round}", { round }) };
  const number = button(round, () => correctRound(game, round), label);
  return row(number, game.state.players.map(cell));
}

function addedRows(players, label, points) {
  if (!players.some((name) => points[name])) return null;
  const cells = players.map((name) => h("td", {}, points[name] ? signed(points[name]) : ""));
  return labelled(label, cells);
}

function adjustmentRows(game) {
  const { players, adjustments, added_points } = game.state;
  if (!adjustments.length) return null;
  const label = t("Starting totals and adjustments");
  const cell = (name) => {
    if (!adjustments.some(({ player }) => player === name)) return h("td");
    const words = [unseen(`${label}, ${name}:`), signed(added_points.adjustments[name])];
    const open = () => correctAdjustments(game, name);
    return h("td", {}, button(words, open));
  };
  return labelled(label, players.map(cell));
}

/** The first column is too narrow for words, so a label has a row of its own. */
function labelled(label, cells) {
  return [
    h(
      "tr",
      { class: "label", "aria-hidden": "true" },
      h("td", { colspan: cells.length + 1 }, label),
    ),
    h("tr", { class: "added" }, h("th", { scope: "row" }, unseen(label)), cells),
  ];
}

const row = (label, cells) => h("tr", {}, h("th", { scope: "row" }, label), cells);

export function marked(points, isBazonga) {
  return h("span", {}, points, isBazonga && h("abbr", { title: "Bazonga" }, "B"));
}
