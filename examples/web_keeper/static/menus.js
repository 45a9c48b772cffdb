// The menu of a game, the menu of a player, and the small dialogs that they lead to.

import { adjust } from "./adjustments.js";
import { closeDialog, openDialog, openLoadingDialog } from "./dialog.js";
import { button, h, note } from "./dom.js";
import { attempt, faultsAbout, form, submitButton } from "./forms.js";
import { languageButton } from "./layout.js";
import { Sight } from "./live-game.js";
import { occasionFields, titleOf } from "./occasion.js";
import { rulesEditor } from "./rules.js";
import { join, rename, reseat } from "./seats.js";
import { get } from "./server.js";
import { share } from "./share.js";
import { t } from "./words.js";

/** A list of buttons. Each choice is a label, what it does and any class, or false to hide it. */
function choices(...all) {
  const choice = ([label, action, kind]) =>
    button(label, () => attempt(list, () => action(list)), { class: kind });
  const list = h("div", { class: "choices" }, faultsAbout(""), all.filter(Boolean).map(choice));
  return list;
}

/** What a button or a form does to make one change, and then close its dialog. */
function makes(sight, action, parameters, seen) {
  return async (element) => {
    await sight.change(action, parameters, seen);
    closeDialog(element);
  };
}

export function gameMenu(game) {
  const sight = new Sight(game);
  const { is_over, results } = sight.state;
  const reopen = makes(sight, "undo_round", { keep_scores: true }, [sight.round]);
  const list = choices(
    !is_over && [t("Add a player"), () => join(game)],
    !is_over && [t("Change seats"), () => reseat(game)],
    [t("House rules"), () => setRules(game)],
    [t("Title and date"), () => setOccasion(game)],
    [t("Share"), () => share(game.path)],
    [t("History"), () => showHistory(game)],
    results.length > 0 && [t("Reopen the last round"), reopen],
    !is_over && [t("End the game now"), () => endEarly(game)],
    [t("Delete the game"), () => deleteGame(game), "danger"],
  );
  list.append(languageButton());
  openDialog(t("Menu"), list);
}

export function playerMenu(game, player) {
  const sight = new Sight(game);
  const { is_over, seated, dealer, buys } = sight.state;
  const isPlaying = !is_over && seated.includes(player);
  const hasBought = buys[player] > 0 || Boolean(game.waitingFor(player, "record_buy"));
  const does = (action, ...seen) => makes(sight, action, { player }, seen);
  const dropped = [sight.entryOf(player), sight.buysOf(player)];
  const deal = does("set_dealer", sight.round, sight.of(["dealer"], t("Dealer")));
  openDialog(
    player,
    choices(
      hasBought && [t("Take back a buy"), does("undo_buy", sight.round, sight.buysOf(player))],
      isPlaying && player !== dealer && [t("Make dealer"), deal],
      [t("Adjust the total"), () => adjust(game, player)],
      [t("Rename"), () => rename(game, player)],
      isPlaying && [t("Leave the table"), does("leave", ...dropped)],
      !is_over && !isPlaying && [t("Return to the table"), () => join(game, player)],
      [t("Remove: added by mistake"), does("remove", ...dropped), "danger"],
    ),
  );
}

function setRules(game) {
  openLoadingDialog(t("House rules"), async () => {
    const editor = await rulesEditor(game.state.number);
    const sight = new Sight(game);
    async function submit(element) {
      const { rules, seen } = editor.edits();
      await makes(sight, "set_rules", { rules }, seen)(element);
    }
    return form(submit, editor.element, submitButton());
  });
}

function setOccasion(game) {
  const sight = new Sight(game);
  const { occasion } = sight.state;
  const fields = occasionFields(occasion);
  const labels = { title: t("Title"), date: t("Date") };
  async function submit(element) {
    const edits = Object.entries(fields.occasion()).filter(([key, now]) => now !== occasion[key]);
    const seen = edits.map(([key]) => sight.of(["occasion", key], labels[key]));
    await makes(sight, "set_occasion", Object.fromEntries(edits), seen)(element);
  }
  openDialog(t("Title and date"), form(submit, fields.element, submitButton()));
}

function showHistory(game) {
  openLoadingDialog(t("History"), async () => {
    const { actions } = await get(`${game.path}/history`);
    if (actions.length === 0) return note(t("Nothing yet."));
    const lines = actions.reverse().map(({ text }) => h("li", {}, text));
    return h("ol", { class: "history", reversed: true, tabindex: 0 }, lines);
  });
}

function endEarly(game) {
  const sight = new Sight(game);
  const { round_number: round, entered, outcome } = sight.state;
  const names = Object.keys(entered).join(", ");
  const seen = [sight.round, sight.of(["entered"], t("Scores entered"))];
  openDialog(
    t("End the game now"),
    form(
      makes(sight, "end_early", {}, seen),
      h("p", {}, t("Round {round} will not count.", { round }), " ", outcome),
      names && h("p", {}, h("b", {}, t("These scores will be dropped: {names}.", { names }))),
      submitButton(t("End the game"), "danger"),
    ),
  );
}

function deleteGame(game) {
  const sight = new Sight(game);
  const address = location.hash;
  async function submit() {
    await sight.change("delete", {}, [sight.lastAction]);
    if (location.hash === address) location.replace("#/");
  }
  const warning = h("p", {}, t("It will be deleted for everyone. This cannot be undone."));
  openDialog(
    titleOf(game.state),
    form(submit, warning, submitButton(t("Delete the game"), "danger")),
  );
}
