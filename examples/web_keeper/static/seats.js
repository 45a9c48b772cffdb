// The dialogs about who sits at the table.

import { closeDialog, openDialog } from "./dialog.js";
import { h, iconButton, note } from "./dom.js";
import { field, form, numberBox, numberIn, select, submitButton } from "./forms.js";
import { Sight } from "./live-game.js";
import { onNews } from "./news.js";
import { t } from "./words.js";

export function join(game, returning) {
  const { seated } = game.state;
  const name = h("input", {
    value: returning,
    required: true,
    autofocus: !returning,
    autocapitalize: "words",
    oninput: showUsualTotal,
  });
  const after = select(seated, seated.at(-1));
  const total = numberBox(null, { signed: true });
  const explanation = note();

  function showUsualTotal() {
    const totals = game.state.starting_totals;
    const isTyped = ([player]) => player.toLowerCase() === name.value.trim().toLowerCase();
    const usual = Object.entries(totals.returning).find(isTyped)?.[1] ?? totals.newcomer;
    total.placeholder = usual;
    explanation.textContent = t("They start on {total}, unless you type another total.", {
      total: usual,
    });
  }
  async function submit(element) {
    const player = name.value.trim();
    await game.change("join", { player, after: after.value, total: numberIn(total) });
    closeDialog(element);
  }
  showUsualTotal();
  onNews(total, showUsualTotal);
  openDialog(
    returning ? t("Return to the table") : t("Add a player"),
    form(
      submit,
      field(t("Name"), name),
      h("div", { class: "row" }, field(t("Sits after"), after), field(t("Starting total"), total)),
      explanation,
      submitButton(t("Add")),
    ),
  );
}

export function reseat(game) {
  const sight = new Sight(game);
  const players = [...sight.state.seated];
  const list = h("ol", { class: "seats" });
  const draw = () => list.replaceChildren(...players.map(seat));

  function seat(name, index) {
    const arrow = (direction, label, step) => {
      const move = () => {
        const to = (index + step + players.length) % players.length; // the table is round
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
      arrow("up", t("Move {name} up", { name }), -1),
      arrow("down", t("Move {name} down", { name }), 1),
    );
  }
  async function submit(element) {
    const isEdited = players.some((name, index) => name !== sight.state.seated[index]);
    if (isEdited) await sight.change("reseat", { players }, [sight.of(["seated"], t("Seats"))]);
    closeDialog(element);
  }
  draw();
  openDialog(t("Change seats"), form(submit, list, submitButton()));
}

export function rename(game, old) {
  const name = h("input", { value: old, required: true, autofocus: true, autocapitalize: "words" });
  async function submit(element) {
    await game.change("rename", { old, new: name.value.trim() });
    closeDialog(element);
  }
  openDialog(old, form(submit, field(t("New name"), name), submitButton()));
  name.select();
}
