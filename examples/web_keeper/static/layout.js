// The frame of a screen, and what it says about the link and about changes that were refused.

import { button, h, icon, iconButton, iconLink, isGiven } from "./dom.js";
import { waiting } from "./outbox.js";
import { canReplace, dismiss, replace, worded } from "./refusals.js";
import { isLinkDown } from "./server.js";
import { chooseLanguage, language, t } from "./words.js";

/** The parts of a screen: a bar with its title, its content, and what stays under the thumb. */
export function layout({ title, back, tools, content, footer }) {
  const header = h(
    "header",
    {},
    back && iconLink("back", t("Back"), back),
    h(
      "div",
      { class: "title" },
      h("h1", { tabindex: -1 }, title),
      h("p", { class: "link", role: "status" }, linkStatus()),
    ),
    tools,
  );
  return [header, h("main", {}, content), footer].filter(isGiven);
}

/** The layout of the three screens that the tabs at the bottom lead to. */
export function tabbedLayout(address, parts) {
  const tabs = [
    ["#/", "cards", t("Games")],
    ["#/season", "cup", t("Season")],
    ["#/help", "help", t("How to play")],
  ].map(([href, picture, label]) =>
    h("a", { href, "aria-current": href === address && "page" }, icon(picture), label),
  );
  return layout({ ...parts, tools: languageButton(), footer: h("nav", {}, tabs) });
}

export function languageButton() {
  const [other, name] = language === "it" ? ["en", "English"] : ["it", "Italiano"];
  return button(name, () => chooseLanguage(other), { lang: other });
}

/** What goes under the title, where it covers nothing and moves no button. */
export function linkStatus() {
  const count = waiting.length;
  if (isLinkDown) {
    const words = count ? t("No connection. Waiting: {count}", { count }) : t("No connection");
    return [h("span", { class: "down" }, words)];
  }
  return count ? [h("span", { class: "slow" }, t("Waiting to send: {count}", { count }))] : [];
}

/** A refusal that no form shows. It says which change it was, since it may come long after. */
export function refusalCard(refusal) {
  const messages = worded(refusal).map(({ message }) => h("p", {}, message));
  return h(
    "div",
    { class: "fault loose" },
    h(
      "div",
      {},
      refusal.change && h("small", {}, t("Not done: {change}", { change: nameOf(refusal.change) })),
      messages,
      nextStep(refusal),
    ),
    iconButton("close", t("Dismiss"), () => dismiss(refusal)),
  );
}

/** On another game's screen, "Replace" would seem to be about that one. */
function nextStep(refusal) {
  const game = refusal.change?.game;
  if (!game || refusal.status === 404) return null;
  const href = `#/game/${game}`;
  if (location.hash !== href) return h("a", { class: "button", href }, t("Open that game"));
  return canReplace(refusal) && button(t("Replace"), () => replace(refusal));
}

function nameOf({ action, arguments: { player, score } }) {
  const names = {
    start: t("New game"),
    rename_everywhere: t("Rename or merge a player"),
    record_buy: t("Buy"),
    undo_buy: t("Take back a buy"),
    enter: t("Score"),
    clear_entry: t("Clear"),
    finish_round: t("Finish the round"),
    end_early: t("End the game now"),
    correct_score: t("Correction"),
    correct_round: t("Correction"),
    correct_adjustments: t("Correction"),
    undo_round: t("Reopen the last round"),
    adjust: t("Adjustment"),
    undo: t("Undo"),
    redo: t("Redo"),
    join: t("Add a player"),
    leave: t("Leave the table"),
    remove: t("Remove"),
    reseat: t("Change seats"),
    set_dealer: t("Make dealer"),
    rename: t("Rename"),
    set_rules: t("House rules"),
    set_occasion: t("Title and date"),
    rematch: t("Rematch"),
    delete: t("Delete the game"),
  };
  return [names[action], player, [score].flat().join(" ")].filter(Boolean).join(" · ");
}
