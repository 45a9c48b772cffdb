// The screen of one game: the round in play, a row for each player, and the sheet so far.

import { h, icon, iconButton, iconLink, update } from "./dom.js";
import { Footer } from "./footer.js";
import { layout } from "./layout.js";
import { LiveGame } from "./live-game.js";
import { gameMenu } from "./menus.js";
import { titleOf } from "./occasion.js";
import { playerRows, standings } from "./players.js";
import { get, getCards } from "./server.js";
import { scoreSheet } from "./sheet.js";
import { t } from "./words.js";

export async function gameScreen(root, number) {
  // The cards are fetched now, so that the pad opens even if the link is down by then.
  const [state, cards] = await Promise.all([get(`games/${Number(number)}`), getCards()]);
  return new GameScreen(root, new LiveGame(state, cards));
}

class GameScreen {
  #dismissedNews = null;
  #latestRefusal = null;

  constructor(root, game) {
    this.root = root;
    this.game = game;
    this.footer = new Footer(game);
  }

  refresh() {
    return this.game.refresh();
  }

  draw() {
    const { game } = this;
    const { state } = game;
    const parts = layout({
      title: titleOf(state),
      back: "#/",
      tools: [
        iconLink("help", t("How to play"), `#/help/${state.number}`),
        iconButton("menu", t("Menu"), () => gameMenu(game)),
      ],
      content: [
        state.is_over ? outcome(state) : contract(state),
        this.#news(state),
        state.is_over ? standings(game) : playerRows(game),
        scoreSheet(game),
      ],
      footer: this.footer.element(),
    });
    update(this.root, parts);
    this.#bringRefusalIntoSight();
  }

  #bringRefusalIntoSight() {
    const latest = this.game.refusals.at(-1);
    if (latest === this.#latestRefusal) return;
    this.#latestRefusal = latest;
    const row = this.game.state.seated.indexOf(latest?.change.arguments.player) + 1;
    const fault = this.root.querySelector(`.players > :nth-child(${row}) .fault`);
    fault?.scrollIntoView({ block: "nearest" });
  }

  /** How the last round ended, with the mockery that is due. */
  #news({ results }) {
    const last = results.at(-1);
    const dismiss = () => {
      this.#dismissedNews = last.text;
      this.draw();
    };
    return h(
      "div",
      { class: last?.taunts.length ? "news mocking" : "news", role: "status" },
      last &&
        last.text !== this.#dismissedNews && [
          h("div", {}, h("p", {}, last.text), last.taunts.map(taunt)),
          iconButton("close", t("Dismiss"), dismiss),
        ],
    );
  }
}

function contract(state) {
  const cards = (size) => Array.from({ length: size }, () => h("i"));
  const set = (size) => h("span", {}, cards(size));
  const numbers = { round: state.round_number, rounds: state.rules.rounds.length };
  return h(
    "section",
    { class: "felt" },
    h("div", {}, h("p", {}, t("Round {round} of {rounds}", numbers)), h("h2", {}, state.contract)),
    h("div", { class: "sets" }, state.current_spec.map(set)),
  );
}

function outcome(state) {
  return h("section", { class: "felt outcome" }, icon("cup"), h("h2", {}, state.outcome));
}

const taunt = (line) => h("p", { class: "taunt" }, line);
