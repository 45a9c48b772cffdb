// Points that are added to a total by hand, or as a player joins late.

import { closeDialog, openDialog } from "./dialog.js";
import { h, note } from "./dom.js";
import { field, form, numberBox, numberIn, submitButton } from "./forms.js";
import { Sight } from "./live-game.js";
import { t } from "./words.js";

export const signed = (points) => (points > 0 ? `+${points}` : String(points));

/** A line that says where an adjustment came from. */
export function describe(adjustment, state) {
  const { player, round, reason } = adjustment;
  const values = { player, round, reason, points: signed(adjustment.points) };
  if (reason) return t("{player}, round {round}: {points} ({reason})", values);
  if (isStartingTotal(adjustment, state)) {
    return t("{player} joined in round {round}: {points}", values);
  }
  return t("{player}, round {round}: {points}", values);
}

/** It is the first of its round for someone who sat out the round before, and is in this one. */
function isStartingTotal(adjustment, { adjustments, results, seated }) {
  const { player, round } = adjustment;
  const first = adjustments.find((each) => each.player === player && each.round === round);
  const playersOf = (number) =>
    results[number - 1] ? Object.keys(results[number - 1].points) : seated;
  if (adjustment !== first || round === 1) return false;
  return !playersOf(round - 1).includes(player) && playersOf(round).includes(player);
}

export function adjust(game, player) {
  const sign = h(
    "select",
    {},
    h("option", { value: 1 }, t("Add")),
    h("option", { value: -1 }, t("Take off")),
  );
  const points = numberBox(null, { required: true, autofocus: true });
  const reason = h("input");
  async function submit(element) {
    const amount = sign.value * points.value;
    await game.change("adjust", { player, points: amount, reason: reason.value.trim() });
    closeDialog(element);
  }
  openDialog(
    player,
    form(
      submit,
      h("div", { class: "row" }, field(t("Adjustment"), sign), field(t("Points"), points)),
      field(t("Reason (optional)"), reason),
      submitButton(),
    ),
  );
}

/** Mend what a player's starting total and adjustments come to. */
export function correctAdjustments(game, player) {
  const sight = new Sight(game);
  const label = t("Starting totals and adjustments");
  const seen = sight.of(["added_points", "adjustments", player], label);
  const points = numberBox(seen.value, { signed: true, required: true, autofocus: true });
  const own = sight.state.adjustments.filter((each) => each.player === player);
  async function submit(element) {
    const edit = { player, points: numberIn(points), reason: t("Correction") };
    if (edit.points !== seen.value) await sight.change("correct_adjustments", edit, [seen]);
    closeDialog(element);
  }
  openDialog(
    player,
    form(
      submit,
      h("div", {}, ...own.map((each) => note(describe(each, sight.state)))),
      field(t("In all, this should be"), points),
      submitButton(),
    ),
  );
  points.select();
}
