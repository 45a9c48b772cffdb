// The form that corrects a finished round. It sends only the boxes that were edited.

import { closeDialog, openDialog } from "./dialog.js";
import { h, note } from "./dom.js";
import { checkbox, faultsAbout, form, numberBox, submitButton } from "./forms.js";
import { Sight } from "./live-game.js";
import { t } from "./words.js";

export function correctRound(game, number) {
  const sight = new Sight(game);
  const result = sight.state.results[number - 1];
  if (!result) return; // another phone has reopened it
  const played = sight.state.players.filter((name) => Object.hasOwn(result.points, name));
  const lines = played.map((name) => boxesOf(name, result));
  const blocked = checkbox(result.blocked);

  const isEdited = (box) => Number(box.value) !== Number(box.defaultValue);
  const edited = (key) => lines.filter((line) => isEdited(line[key]));
  const numbers = (key) =>
    Object.fromEntries(edited(key).map((line) => [line.name, Number(line[key].value)]));
  const seen = (key, name, label) => sight.of(["results", number - 1, key, name], label, name);

  async function submit(element) {
    // A switch that another phone has changed too has the same new value, so it needs no check.
    const switched = lines.filter(({ bazonga }) => bazonga.checked !== bazonga.defaultChecked);
    const edits = {
      number,
      points: numbers("points"),
      buys: numbers("buys"),
      marks: Object.fromEntries(switched.map(({ name, bazonga }) => [name, bazonga.checked])),
      blocked: blocked.checked === result.blocked ? null : blocked.checked,
    };
    await sight.change("correct_round", edits, [
      ...edited("points").map(({ name }) =>
        seen("points", name, t("Points of {player}", { player: name })),
      ),
      ...edited("buys").map(({ name }) =>
        seen("buys", name, t("Buys of {player}", { player: name })),
      ),
    ]);
    closeDialog(element);
  }

  const headings = ["", t("Points"), t("Buys"), "Bazonga"].map((text) => h("small", {}, text));
  openDialog(
    [t("Round {round}", { round: number }), " ", h("small", {}, result.contract)],
    form(
      submit,
      note(result.text),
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

function boxesOf(name, result) {
  const about = (what) => ({ "aria-label": `${what}: ${name}` });
  return {
    name,
    points: numberBox(result.points[name], { required: true, ...about(t("Points")) }),
    buys: numberBox(result.buys[name], about(t("Buys"))),
    bazonga: checkbox(result.bazongas.includes(name), about("Bazonga")),
  };
}

function row({ name, points, buys, bazonga }) {
  return h(
    "li",
    {},
    h("span", { class: "name" }, name),
    points,
    buys,
    h("label", {}, bazonga),
    faultsAbout(`player:${name}`),
  );
}
