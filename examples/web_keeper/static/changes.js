// The dialogs that change a game: its seats, its rules and its finished rounds.

import { closeDialog, openDialog } from "./dialog.js";
import { button, h, iconButton, languageButton } from "./dom.js";
import {
  attempt,
  checkbox,
  faultsAbout,
  field,
  form,
  numberBox,
  numberIn,
  select,
  submitButton,
} from "./forms.js";
import { occasionFields, titleOf } from "./occasion.js";
import { rulesEditor } from "./rules.js";
import { get, remove } from "./server.js";
import { share } from "./share.js";
import { t } from "./words.js";

/** What a dialog calls to change the game. It is refused if the game changed since it opened. */
function changer(game) {
  const seen = { stamp: game.state.stamp };
  return async (method, parameters) => {
    await game.act(method, parameters, seen);
    closeDialog();
  };
}

/** A list of buttons. Each choice is a label, what it does and any class, or false to hide it. */
function choices(...all) {
  const choice = ([label, action, kind]) =>
    button(label, () => attempt(list, action), { class: kind });
  const list = h("div", { class: "choices" }, faultsAbout(""), all.filter(Boolean).map(choice));
  return list;
}

export function menu(game) {
  const change = changer(game);
  const { is_over, results } = game.state;
  const list = choices(
    !is_over && [t("Add a player"), () => join(game)],
    !is_over && [t("Change seats"), () => reseat(game)],
    [t("House rules"), () => setRules(game)],
    [t("Title and date"), () => setOccasion(game)],
    [t("Share"), () => share(game.path)],
    [t("History"), () => history(game)],
    results.length > 0 && [
      t("Reopen the last round"),
      () => change("undo_round", { keep_scores: true }),
    ],
    !is_over && [t("End the game now"), () => change("end_early")],
    [t("Delete the game"), () => deleteGame(game), "danger"],
  );
  list.append(languageButton());
  openDialog(t("Menu"), list);
}

export function playerMenu(game, player) {
  const change = changer(game);
  const { is_over, seated, dealer, buys } = game.state;
  const isPlaying = !is_over && seated.includes(player);
  openDialog(
    player,
    choices(
      buys[player] > 0 && [t("Take back a buy"), () => change("undo_buy", { player })],
      isPlaying && player !== dealer && [t("Make dealer"), () => change("set_dealer", { player })],
      [t("Adjust the total"), () => adjust(game, player)],
      [t("Rename"), () => rename(game, player)],
      isPlaying && [t("Leave the table"), () => change("leave", { player })],
      !is_over && !isPlaying && [t("Return to the table"), () => join(game, player)],
      [t("Remove: added by mistake"), () => change("remove", { player }), "danger"],
    ),
  );
}

function join(game, returning) {
  const change = changer(game);
  const { seated } = game.state;
  const name = h("input", { value: returning, autofocus: !returning, autocapitalize: "words" });
  const after = select(seated, seated.at(-1));
  const total = numberBox(null, { signed: true, placeholder: t("Automatic") });
  openDialog(
    t("Add a player"),
    form(
      () =>
        change("join", { player: name.value.trim(), after: after.value, total: numberIn(total) }),
      field(t("Name"), name),
      h("div", { class: "row" }, field(t("Sits after"), after), field(t("Starting total"), total)),
      submitButton(t("Add")),
    ),
  );
}

function reseat(game) {
  const change = changer(game);
  const players = [...game.state.seated];
  const list = h("ol", { class: "seats" });
  const draw = () => list.replaceChildren(...players.map(seat));
  const seat = (name, index) => {
    const arrow = (direction, label, to) => {
      const move = () => {
        to = (to + players.length) % players.length; // the table is round
        players.splice(to, 0, ...players.splice(index, 1));
        draw();
        list.children[to].querySelector(`.${direction}`).focus();
      };
      return iconButton(direction, label, move, { class: direction });
    };
    return h(
      "li",
      {},
      h("span", { class: "name" }, name),
      arrow("up", t("Move {name} up", { name }), index - 1),
      arrow("down", t("Move {name} down", { name }), index + 1),
    );
  };
  draw();
  openDialog(
    t("Change seats"),
    form(() => change("reseat", { players }), list, submitButton()),
  );
}

function rename(game, old) {
  const change = changer(game);
  const name = h("input", { value: old, autofocus: true, autocapitalize: "words" });
  const submit = () => change("rename", { old, new: name.value.trim() });
  openDialog(old, form(submit, field(t("New name"), name), submitButton()));
  name.select();
}

function adjust(game, player) {
  const change = changer(game);
  const sign = h(
    "select",
    {},
    h("option", { value: 1 }, t("Add")),
    h("option", { value: -1 }, t("Take off")),
  );
  const [points, reason] = [numberBox(null, { required: true, autofocus: true }), h("input")];
  openDialog(
    player,
    form(
      () => change("adjust", { player, points: sign.value * points.value, reason: reason.value }),
      h("div", { class: "row" }, field(t("Adjustment"), sign), field(t("Points"), points)),
      field(t("Reason (optional)"), reason),
      submitButton(),
    ),
  );
}

export function correctRound(game, result) {
  const change = changer(game);
  const played = game.state.players.filter((name) => Object.hasOwn(result.points, name));
  const lines = played.map((name) => {
    const about = (what) => ({ "aria-label": `${what}: ${name}` });
    return {
      name,
      points: numberBox(result.points[name], { required: true, ...about(t("Points")) }),
      buys: numberBox(result.buys[name], about(t("Buys"))),
      bazonga: checkbox(result.bazongas.includes(name), about("Bazonga")),
    };
  });
  const blocked = checkbox(result.blocked);
  const numbers = (box) =>
    Object.fromEntries(lines.map((line) => [line.name, Number(line[box].value)]));
  const submit = () =>
    change("correct_round", {
      number: result.number,
      scores: numbers("points"),
      buys: numbers("buys"),
      bazongas: lines.filter((line) => line.bazonga.checked).map((line) => line.name),
      blocked: blocked.checked,
    });
  const headings = ["", t("Points"), t("Buys"), "Bazonga"].map((text) => h("small", {}, text));
  const row = ({ name, points, buys, bazonga }) =>
    h(
      "li",
      {},
      h("span", { class: "name" }, name),
      points,
      buys,
      h("label", {}, bazonga),
      faultsAbout(`player:${name}`),
    );
  openDialog(
    [t("Round {round}", { round: result.number }), " ", h("small", {}, result.contract)],
    form(
      submit,
      h("p", { class: "note" }, result.text),
      h(
        "ul",
        { class: "round-form" },
        h("li", { "aria-hidden": "true" }, headings),
        lines.map(row),
      ),
      h("label", { class: "setting" }, t("Blocked round"), blocked),
      submitButton(),
    ),
  );
}

async function setRules(game) {
  const change = changer(game);
  const editor = await rulesEditor(game.state.id);
  const submit = () => change("set_rules", { rules: editor.rules() });
  openDialog(t("House rules"), form(submit, editor.element, submitButton()));
}

function setOccasion(game) {
  const change = changer(game);
  const fields = occasionFields(game.state.occasion);
  const submit = () => change("set_occasion", fields.occasion());
  openDialog(t("Title and date"), form(submit, fields.element, submitButton()));
}

async function history(game) {
  const { actions } = await get(`${game.path}/history`);
  const lines = actions.reverse().map(({ text }) => h("li", {}, text));
  const list = h("ol", { class: "history", reversed: true, tabindex: 0 }, lines);
  openDialog(t("History"), lines.length ? list : h("p", { class: "note" }, t("Nothing yet.")));
}

function deleteGame(game) {
  const submit = async () => {
    await remove(game.path, { stamp: game.state.stamp });
    location.hash = "#/";
  };
  const warning = h("p", {}, t("It will be deleted for everyone. This cannot be undone."));
  openDialog(
    titleOf(game.state),
    form(submit, warning, submitButton(t("Delete the game"), "danger")),
  );
}
