// Shows the screen that the address names, such as #/game/3, and keeps it up to date.

import { closeAnyDialog } from "./dialog.js";
import { button, h, update } from "./dom.js";
import { ignoreSecondTaps } from "./double-tap.js";
import { gameScreen } from "./game.js";
import { homeScreen } from "./home.js";
import { layout, linkStatus, refusalCard } from "./layout.js";
import { newGameScreen } from "./new-game.js";
import { resume } from "./outbox.js";
import { looseRefusals, noteVersion, report, reviewOthersThan } from "./refusals.js";
import { helpScreen } from "./rules.js";
import { seasonScreen } from "./season.js";
import { get, isLinkDown, Refusal } from "./server.js";
import { language, t } from "./words.js";

// A screen fills the element that it is given. If it can change, it returns an object that has
// `refresh`, to ask the server again. A game's screen also has `draw` and its `game`.
const SCREENS = new Map([
  ["game", gameScreen],
  ["new", newGameScreen],
  ["season", seasonScreen],
  ["help", helpScreen],
]);
const PAUSE = 1000; // milliseconds between two looks at the server
const FOR_GOOD = [403, 404]; // the phone is locked out, or the game was deleted

const strays = h("aside", { class: "strays", role: "alert" }); // refusals of other screens
let latestRoot = null;
let current = {};

async function show() {
  const [, name, argument] = location.hash.split("/");
  const root = h("div", { class: "screen" });
  latestRoot = root;
  const fill = (element) => (SCREENS.get(name) ?? homeScreen)(element, argument);
  let screen;
  try {
    screen = await fill(root);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    screen = failure(root, error, fill);
  }
  if (root !== latestRoot) return; // the player has gone elsewhere in the meantime
  current = screen ?? {};
  closeAnyDialog();
  document.documentElement.lang = language;
  document.body.replaceChildren(strays, root);
  draw();
  scrollTo(0, 0);
  root.querySelector("h1").focus();
}

/** The screen in place of one that could not be had. It goes by itself once that one can. */
function failure(root, refusal, fill) {
  const content = [
    h("p", { class: "fault", role: "alert" }, refusal.message),
    button(t("Try again"), show),
  ];
  root.replaceChildren(...layout({ title: "Bazonga", back: "#/", content }));
  async function refresh() {
    try {
      await fill(h("div"));
      if (root === latestRoot) await show();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { refresh };
}

function draw() {
  const own = current.game?.refusals ?? [];
  const others = looseRefusals().filter((refusal) => !own.includes(refusal));
  update(strays, others.map(refusalCard));
  if (current.game) noteVersion(current.game.state);
  current.draw?.();
  const link = document.querySelector(".link");
  if (link) update(link, linkStatus());
}

async function keepUpToDate() {
  const screen = current;
  try {
    if (document.hidden) return;
    if (screen.refresh) await screen.refresh();
    else if (isLinkDown) await get("games", { count: 1 }); // to learn when it is back
    await reviewOthersThan(screen.game?.state.number);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (screen === current && FOR_GOOD.includes(error.status)) await show();
  } finally {
    setTimeout(keepUpToDate, PAUSE);
  }
}

addEventListener("hashchange", show);
addEventListener("languagechosen", show);
addEventListener("answer", ({ detail }) => current.game?.show(detail.game));
addEventListener("news", draw);
ignoreSecondTaps();
for (const answer of resume()) answer.catch(report);
show();
keepUpToDate();
