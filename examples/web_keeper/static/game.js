// The screen of one game: the round in play, a row for each player, and the sheet so far.

import { correctRound, menu, playerMenu } from "./changes.js";
import { button, h, icon, iconButton, iconLink, layout, section, update } from "./dom.js";
import { faultLine } from "./forms.js";
import { LiveGame } from "./live-game.js";
import { titleOf, today } from "./occasion.js";
import { correctScore, enterAll, enterScore } from "./pad.js";
import { get, post, Refusal } from "./server.js";
import { share } from "./share.js";
import { t } from "./words.js";

export async function gameScreen(root, id) {
  const screen = new GameScreen(root, await get(`games/${Number(id)}`));
  screen.draw();
  return () => screen.game.refresh();
}

class GameScreen {
  faults = []; // why the last tap was refused
  faultsRound = null;
  dismissedNews = null;
  isBusy = false;

  constructor(root, state) {
    this.root = root;
    this.game = new LiveGame(state, () => this.draw());
  }

  /** Do what a button asks, and show any refusal. A second tap in the meantime is ignored. */
  async tap(action) {
    if (this.isBusy) return;
    [this.isBusy, this.faults] = [true, []];
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [this.faults, this.faultsRound] = [error.violations, this.game.state.round_number];
    } finally {
      this.isBusy = false;
    }
    this.draw();
    this.root.querySelector("main .fault")?.scrollIntoView({ block: "nearest" });
  }

  does(method, parameters) {
    return () => this.tap(() => this.game.act(method, parameters));
  }

  opens(dialog, ...parameters) {
    return () => this.tap(() => dialog(this.game, ...parameters));
  }

  draw() {
    const { state, trouble } = this.game;
    if (state.round_number !== this.faultsRound) this.faults = [];
    const parts = layout({
      title: titleOf(state),
      back: "#/",
      tools: [
        iconLink("help", t("How to play"), `#/help/${state.id}`),
        iconButton("menu", t("Menu"), this.opens(menu)),
      ],
      trouble,
      content: [
        state.is_over ? outcome(state) : contract(state),
        this.news(state),
        state.is_over ? this.standings(state) : this.players(state),
        this.sheet(state),
      ],
      footer: this.footer(state),
    });
    update(this.root, parts);
  }

  /** How the last round ended, with the mockery that is due. */
  news({ results }) {
    const last = results.at(-1);
    const dismiss = () => {
      this.dismissedNews = last.text;
      this.draw();
    };
    return h(
      "div",
      { class: last?.taunts.length ? "news mocking" : "news", role: "status" },
      last &&
        last.text !== this.dismissedNews && [
          h("div", {}, h("p", {}, last.text), last.taunts.map(taunt)),
          iconButton("close", t("Dismiss"), dismiss),
        ],
    );
  }

  players(state) {
    return h(
      "section",
      {},
      h("h2", { class: "unseen" }, t("Players")),
      h(
        "ul",
        { class: "panel players" },
        state.seated.map((name) => this.player(state, name)),
      ),
      h("p", { class: "note" }, state.prompt),
    );
  }

  player(state, name) {
    const entry = Object.hasOwn(state.entered, name) && state.entered[name];
    const leads = state.results.length > 0 && state.leaders.includes(name);
    const who = [
      h("span", { class: "facts" }, h("span", { class: "name" }, name), icon("down")),
      h(
        "span",
        { class: "facts" },
        h("span", { class: "unseen" }, t("Total")),
        h("b", { class: "total" }, state.totals[name]),
        leads &&
          h("span", { class: "leader", role: "img", "aria-label": t("Leader") }, icon("crown")),
        name === state.dealer && h("span", { class: "tag" }, t("Dealer")),
      ),
    ];
    const buy = [
      t("Buy"),
      unseen(name),
      h("small", {}, t("{count} left", { count: state.buys_left[name] })),
      state.buys[name] > 0 &&
        h("b", { class: "badge" }, unseen(t("In this round:")), state.buys[name]),
    ];
    const score = entry
      ? [unseen(t("Score")), unseen(name), marked(entry.points, entry.bazonga)]
      : [t("Score"), unseen(name)];
    const faults = this.faults.filter((each) => each.player === name);
    return h(
      "li",
      {},
      button(who, this.opens(playerMenu, name), { class: "who" }),
      button(buy, this.does("record_buy", { player: name }), { class: "buy" }),
      button(score, this.opens(enterScore, name), { class: entry ? "score entered" : "score" }),
      h("div", { class: "faults", role: "alert" }, faults.map(faultLine)),
    );
  }

  standings(state) {
    const line = ({ place, player, total, has_left }) => {
      const cells = [
        h(
          "span",
          { class: "place" },
          state.winners.includes(player) ? [icon("crown"), unseen(place)] : place,
        ),
        h("span", { class: "name" }, player),
        has_left && h("span", { class: "tag" }, t("Left")),
        h("b", { class: "total" }, total),
      ];
      return h("li", {}, button(cells, this.opens(playerMenu, player), { class: "line" }));
    };
    return section(
      t("Standings"),
      h("ol", { class: "panel standings" }, state.standings.map(line)),
    );
  }

  /** The finished rounds. A tap corrects a score, or a whole round. */
  sheet({ players, results, adjustments, totals }) {
    if (!results.length && !adjustments.length) return null;
    const heading = (name) => h("th", { scope: "col" }, button(name, this.opens(playerMenu, name)));
    const cell = (result, name) => {
      if (!Object.hasOwn(result.scores, name)) return h("td", {}, "–");
      const label = [
        unseen(`${t("Round {round}", { round: result.number })}, ${name}:`),
        marked(result.scores[name], result.bazongas.includes(name)),
      ];
      const kind = { class: name === result.went_out && "out" };
      return h("td", {}, button(label, this.opens(correctScore, result, name), kind));
    };
    const round = (result) => {
      const label = { "aria-label": t("Correct round {round}", { round: result.number }) };
      const number = button(result.number, this.opens(correctRound, result), label);
      return row(
        number,
        players.map((name) => cell(result, name)),
      );
    };
    const adjustment = ({ player, points }) =>
      row(
        ["±", unseen(t("Adjustment"))],
        players.map((name) => h("td", {}, name === player && signed(points))),
      );
    const table = h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, h("th", { scope: "col" }, unseen(t("Round"))), players.map(heading)),
      ),
      h("tbody", {}, results.map(round), adjustments.map(adjustment)),
      h(
        "tfoot",
        {},
        row(
          ["=", unseen(t("Total"))],
          players.map((name) => h("td", {}, totals[name])),
        ),
      ),
    );
    return section(
      t("Score sheet"),
      h("div", { class: "panel sheet" }, table),
      h("p", { class: "note" }, t("Tap a score or a round to correct it.")),
      adjustments.map(reasonFor),
    );
  }

  footer(state) {
    const hasRow = (name) => !state.is_over && state.seated.includes(name);
    const faults = this.faults.filter((each) => !hasRow(each.player));
    return h(
      "footer",
      {},
      h("div", { class: "faults", role: "alert" }, faults.map(faultLine)),
      h(
        "div",
        { class: "last-action" },
        iconButton("undo", t("Undo"), this.does("undo"), { disabled: !state.can_undo }),
        h("p", { role: "status" }, state.undo?.text),
        iconButton("redo", t("Redo"), this.does("redo"), { disabled: !state.can_redo }),
      ),
      h("div", { class: "row" }, this.nextSteps(state)),
    );
  }

  /** The buttons for whatever the table does next. */
  nextSteps(state) {
    const primary = { class: "primary" };
    if (state.is_over) {
      const label = state.rematch ? t("Join the rematch") : t("Rematch");
      return [
        button(t("Share"), () => this.tap(() => share(this.game.path))),
        button(label, this.opens(rematch), primary),
      ];
    }
    if (state.waiting_for.length)
      return button(t("Enter the scores"), this.opens(enterAll), primary);
    if (this.faults.some((each) => each.code === "nobody_went_out")) {
      return button(t("Finish as blocked"), this.finishes(true), primary);
    }
    return button(t("Finish the round"), this.finishes(false), { class: "primary ready" });
  }

  finishes(blocked) {
    return () =>
      this.tap(async () => {
        await this.game.act("finish_round", { blocked });
        scrollTo(0, 0); // to the news, and the next contract
      });
  }
}

async function rematch({ path, state }) {
  const { id } = await post(`${path}/rematch`, { title: state.occasion.title, date: today() });
  location.hash = `#/game/${id}`;
}

function contract(state) {
  const set = (size) =>
    h(
      "span",
      {},
      Array.from({ length: size }, () => h("i")),
    );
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

function reasonFor({ player, points, reason }) {
  return reason ? h("p", { class: "note" }, `${player} ${signed(points)}: ${reason}`) : null;
}

const signed = (points) => (points > 0 ? `+${points}` : points);
const taunt = (line) => h("p", { class: "taunt" }, line);
const row = (heading, cells) => h("tr", {}, h("th", { scope: "row" }, heading), cells);

/** Words for a screen reader only, where the eye has the row or the column to go by. */
const unseen = (words) => h("span", { class: "unseen" }, ` ${words} `);

function marked(points, isBazonga) {
  return h("span", {}, points, isBazonga && h("abbr", { title: "Bazonga" }, "B"));
}
