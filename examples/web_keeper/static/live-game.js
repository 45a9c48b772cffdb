// One game, kept in step with the server while other phones change it too.

import { announce } from "./news.js";
import { answerTo, isRound, isSame, send, waiting } from "./outbox.js";
import { dismiss, isConflict, looseRefusals, review } from "./refusals.js";
import { get } from "./server.js";
import { t } from "./words.js";

export class LiveGame {
  /** `state` is the library's `board.to_dict()`, with what `screen` in games.py adds. */
  constructor(state, cards) {
    this.state = state;
    this.cards = cards;
    this.path = `games/${state.number}`;
  }

  async refresh() {
    this.show(await get(this.path));
    await review(this.state);
  }

  /** Take a state from the server, unless a later one has overtaken it. */
  show(state) {
    if (state?.number !== this.state.number || state.version < this.state.version) return;
    if (isSame(state, this.state)) return;
    this.state = state;
    announce();
  }

  /** This phone's changes to the game that are not yet answered. */
  get waiting() {
    return waiting.filter((change) => change.game === this.state.number);
  }

  get refusals() {
    return looseRefusals().filter((refusal) => refusal.change?.game === this.state.number);
  }

  /** The latest change of these kinds that is waiting for a player, if there is one. */
  waitingFor(player, ...actions) {
    return this.waiting.findLast(
      (change) => actions.includes(change.action) && change.arguments.player === player,
    );
  }

  /** The players whose scores nobody has given yet, not even in this phone's outbox. */
  get missing() {
    return this.state.waiting_for.filter((player) => !this.waitingFor(player, "enter"));
  }

  /** Send a change. It takes the place of an earlier try that was refused. */
  change(action, parameters = {}, seen = []) {
    for (const refusal of this.refusals) {
      const { change } = refusal;
      if (change.action === action && change.arguments.player === parameters.player) {
        dismiss(refusal);
      }
    }
    const path = `${this.path}/${action}`;
    return send({ game: this.state.number, action, path, arguments: parameters, seen });
  }
}

/**
 * A game as a player saw it on opening a form, and whatever they have been told since. A change
 * is made from a sight, and names the values that it overwrites.
 */
export class Sight {
  #told = new Map();
  #refusal = null;

  constructor(game) {
    this.game = game;
    this.state = game.state;
    for (const change of game.waiting) {
      const learn = ({ values }) => this.#learn(change.seen, values);
      answerTo(change).then(learn, () => {}); // a refusal is shown by whoever sent the change
    }
  }

  /** A value of the game that a change overwrites. `label` names it, should it have changed. */
  of(path, label, player) {
    const step = (data, key) => (data && Object.hasOwn(data, key) ? data[key] : null);
    return { path, value: path.reduce(step, this.state), label, player };
  }

  get round() {
    return this.of(["round_number"], t("Round"));
  }

  get lastAction() {
    return this.of(["stamp"], t("Last action"));
  }

  entryOf(player) {
    return this.of(["entered", player]);
  }

  buysOf(player) {
    return this.of(["buys_left", player], t("Buys left for {player}", { player }), player);
  }

  async change(action, parameters, seen = []) {
    if (this.#refusal && isConflict(this.#refusal)) {
      this.#learn(this.#refusal.change.seen, this.#refusal.answer.values);
    }
    const updated = seen.map((each) => ({ ...each, ...this.#told.get(JSON.stringify(each.path)) }));
    try {
      return await this.game.change(action, parameters, updated);
    } catch (error) {
      this.#refusal = error;
      throw error;
    }
  }

  #learn(seen, values) {
    seen.forEach((each, index) => {
      if (!isRound(each)) this.#told.set(JSON.stringify(each.path), { value: values[index] });
    });
  }
}
