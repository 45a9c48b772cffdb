// House rules and how to play. The library lists the settings, so this file knows only their
// shapes: a switch, a number, a number for each card, or a list of contracts.

import { button, h, iconButton } from "./dom.js";
import { checkbox, faultsAbout, numberBox, numberIn } from "./forms.js";
import { layout, tabbedLayout } from "./layout.js";
import { isSame } from "./outbox.js";
import { get, getCards } from "./server.js";
import { t } from "./words.js";

export async function helpScreen(root, game) {
  const { text } = await get("rules", { game });
  const paragraphs = text.split("\n\n").map((paragraph) => h("p", {}, paragraph));
  const parts = {
    title: t("How to play"),
    content: h("div", { class: "panel prose" }, paragraphs),
  };
  const back = `#/game/${game}`;
  root.append(...(game ? layout({ ...parts, back }) : tabbedLayout("#/help", parts)));
}

/**
 * The controls for the rules of a game, or for the standard rules. `rules()` reads them as
 * `Rules.from_dict` takes them, and `changed()` gives the labels of those that are not standard.
 * `edits()` gives only the rules that were edited, and what each was before.
 */
export async function rulesEditor(game) {
  const [{ settings }, cards] = await Promise.all([get("rules", { game }), getCards()]);
  const element = h("div", { class: "settings" });
  let controls;
  function draw(shown) {
    controls = shown.map((setting) => ({ setting, ...controlFor(setting, cards) }));
    const scoring = controls.filter(({ setting }) => setting.for_scoring);
    const simple = scoring.filter(({ isWide }) => !isWide);
    const others = controls.filter(({ setting }) => !setting.for_scoring);
    element.replaceChildren(
      ...simple.map(line),
      ...scoring.filter(({ isWide }) => isWide).map(line),
      h("details", {}, h("summary", {}, t("Rules that change no score")), others.map(line)),
      button(t("Back to the standard rules"), () =>
        draw(settings.map((each) => ({ ...each, value: each.default }))),
      ),
    );
  }
  draw(settings);
  const rules = () =>
    Object.fromEntries(controls.map(({ setting, read }) => [setting.key, read()]));
  const isChanged = ({ setting, read }) => differences(setting.default, read()).length > 0;
  const changed = () => controls.filter(isChanged).map(({ setting }) => setting.label);
  return { element, rules, changed, edits: () => editsTo(settings, rules()) };
}

function editsTo(settings, typed) {
  const rules = {};
  const seen = [];
  for (const { key, label, value } of settings) {
    for (const card of differences(value, typed[key])) {
      if (card === null) {
        rules[key] = typed[key];
        seen.push({ path: ["rules", key], value, label });
      } else {
        rules[key] = { ...rules[key], [card]: typed[key][card] };
        seen.push({ path: ["rules", key, card], value: value[card], label: `${label}, ${card}` });
      }
    }
  }
  return { rules, seen };
}

/** The cards whose points differ or, for any other setting that differs, a list of one null. */
function differences(before, after) {
  if (isByCard(before)) return Object.keys(before).filter((card) => before[card] !== after[card]);
  return isSame(before, after) ? [] : [null];
}

const isByCard = (value) => value instanceof Object && !Array.isArray(value);

function line({ setting, control, isWide }) {
  const help = h("small", {}, setting.help);
  const faults = faultsAbout(`setting:${setting.key}`);
  if (isWide) return h("details", {}, h("summary", {}, setting.label), help, control, faults);
  return h(
    "div",
    {},
    h("label", { class: "setting" }, h("span", {}, setting.label, help), control),
    faults,
  );
}

function controlFor({ value }, cards) {
  if (typeof value === "boolean") {
    const control = checkbox(value);
    return { control, read: () => control.checked };
  }
  if (Array.isArray(value)) return contracts(value);
  if (isByCard(value)) return cardPoints(value, cards);
  const control = numberBox(value);
  return { control, read: () => numberIn(control) };
}

function cardPoints(points, cards) {
  const boxes = cards.map(({ card, symbol }) => ({ card, symbol, box: numberBox(points[card]) }));
  const labelled = ({ symbol, box }) => h("label", {}, symbol, box);
  return {
    isWide: true,
    control: h("div", { class: "card-points" }, boxes.map(labelled)),
    read: () => Object.fromEntries(boxes.map(({ card, box }) => [card, numberIn(box)])),
  };
}

function contracts(rounds) {
  const list = h("ol", { class: "contracts" });
  function add(sizes) {
    const box = h("input", {
      value: sizes.join(" + "),
      required: true,
      "aria-label": t("Sizes of the sets"),
    });
    const item = h(
      "li",
      {},
      box,
      iconButton("close", t("Remove this round"), () => item.remove()),
    );
    list.append(item);
    return box;
  }
  rounds.forEach(add);
  const sizesIn = (box) =>
    box.value
      .split(/[\s+,]+/)
      .filter(Boolean)
      .map(Number);
  return {
    isWide: true,
    control: [list, button(t("Add a round"), () => add([]).focus())],
    read: () => [...list.querySelectorAll("input")].map(sizesIn),
  };
}
