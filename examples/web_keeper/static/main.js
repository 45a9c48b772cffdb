// Shows the screen that the address names, such as #/game/3, and keeps it up to date.

import { closeDialog } from "./dialog.js";
import { h, layout } from "./dom.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { newGameScreen } from "./new-game.js";
import { helpScreen } from "./rules.js";
import { seasonScreen } from "./season.js";
import { Refusal } from "./server.js";
import { language, t } from "./words.js";

// A screen fills the element that it is given. If other phones can change what it shows, it
// returns a function that brings it up to date.
const SCREENS = new Map([
  ["game", gameScreen],
  ["new", newGameScreen],
  ["season", seasonScreen],
  ["help", helpScreen],
]);
const PAUSE = 1000; // milliseconds between two looks at the server

let current = {};

async function show() {
  const [, name, argument] = location.hash.split("/");
  const screen = (current = { root: h("div", { class: "screen" }) });
  try {
    screen.refresh = await (SCREENS.get(name) ?? homeScreen)(screen.root, argument);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen.root.replaceChildren(...failure(error));
  }
  if (screen !== current) return; // the player has gone elsewhere in the meantime
  closeDialog();
  document.documentElement.lang = language;
  document.body.replaceChildren(screen.root);
  scrollTo(0, 0);
  screen.root.querySelector("h1").focus();
}

function failure(refusal) {
  return layout({
    title: "Bazonga",
    back: "#/",
    content: [
      h("p", { class: "fault", role: "alert" }, refusal.message),
      h("button", { onclick: show }, t("Try again")),
    ],
  });
}

async function keepUpToDate() {
  try {
    if (!document.hidden) await current.refresh?.();
  } finally {
    setTimeout(keepUpToDate, PAUSE);
  }
}

addEventListener("hashchange", show);
addEventListener("languagechosen", show);
show();
keepUpToDate();
