// What stays under the thumb in a game: undo and redo, and whatever the table does next.

import { button, h, iconButton } from "./dom.js";
import { refusalCard } from "./layout.js";
import { Sight } from "./live-game.js";
import { announce } from "./news.js";
import { today } from "./occasion.js";
import { hasRow } from "./players.js";
import { report } from "./refusals.js";
import { enterAll } from "./scores.js";
import { share } from "./share.js";
import { t } from "./words.js";

const READING_TIME = 5000; // milliseconds for which no later change removes the notice of an undo

export class Footer {
  #latestUndo = null; // its id
  #notice = null;

  constructor(game) {
    this.game = game;
    if (!game.state.can_redo) this.#latestUndo = game.state.undone?.change; // that is old news
  }

  element() {
    const { game } = this;
    const { state } = game;
    const refusals = game.refusals.filter((refusal) => !hasRow(game, refusal));
    // Until this phone's changes are answered, it cannot know what undo would take back.
    const isWaiting = game.waiting.length > 0;
    const step = (action, label, isPossible) =>
      iconButton(action, label, () => this.#step(action), { disabled: isWaiting || !isPossible });
    return h(
      "footer",
      {},
      h("div", { class: "faults", role: "alert" }, refusals.map(refusalCard)),
      h("div", { class: "undone", role: "status" }, this.#undone()),
      h("div", { role: "status" }, game.waiting.map(tappedAgain)),
      h(
        "div",
        { class: "last-action" },
        step("undo", t("Undo"), state.can_undo),
        h("p", { role: "status" }, state.undo?.text),
        step("redo", t("Redo"), state.can_redo),
      ),
      h("div", { class: "row" }, this.#nextSteps()),
    );
  }

  #step(action) {
    const sight = new Sight(this.game);
    sight.change(action, {}, [sight.lastAction]).catch(report);
  }

  /** What was undone. It is told even if the table has gone on before this phone could look. */
  #undone() {
    const { undone, version } = this.game.state;
    if (undone?.change !== this.#latestUndo) {
      this.#latestUndo = undone?.change;
      this.#notice = undone && { text: undone.text, version, time: Date.now() };
    }
    if (!this.#notice || this.#isNoticePast()) {
      this.#notice = null;
      return null;
    }
    const dismiss = () => {
      this.#notice = null;
      announce();
    };
    return [
      h("p", {}, t("Undone: {action}", { action: this.#notice.text })),
      iconButton("close", t("Dismiss"), dismiss),
    ];
  }

  #isNoticePast() {
    const { undo, can_redo, version } = this.game.state;
    const isDoneAgain = !can_redo && undo?.text === this.#notice.text;
    const hasTappedSince = this.game.waiting.some(({ action }) => action !== "undo");
    const hasBeenRead = Date.now() - this.#notice.time > READING_TIME;
    return isDoneAgain || hasTappedSince || (hasBeenRead && version > this.#notice.version);
  }

  #nextSteps() {
    const { game } = this;
    const primary = { class: "primary" };
    const isWaiting = (action) => game.waiting.some((change) => change.action === action);
    if (isWaiting("finish_round") || isWaiting("rematch")) {
      return button(t("Waiting for the server…"), null, { ...primary, disabled: true });
    }
    if (game.state.is_over) {
      return [button(t("Share"), () => share(game.path)), this.#rematchButton()];
    }
    if (game.missing.length > 0) {
      return button(t("Enter the scores"), () => enterAll(game), primary);
    }
    const isNobodyOut = ({ change, violations }) =>
      change.action === "finish_round" && violations[0].code === "nobody_went_out";
    if (game.refusals.some(isNobodyOut)) {
      return button(t("Finish as blocked"), () => this.#finish(true), primary);
    }
    return button(t("Finish the round"), () => this.#finish(false), { class: "primary ready" });
  }

  async #finish(blocked) {
    const sight = new Sight(this.game);
    try {
      await sight.change("finish_round", { blocked }, [sight.round]);
    } catch (error) {
      // If another phone has just finished this round, that is all that the player wanted.
      const isFinished = error.answer?.game?.results.length >= sight.round.value;
      if (!isFinished) return report(error);
    }
    if (this.#isOnShow) scrollTo(0, 0); // to the news, and the next contract
  }

  #rematchButton() {
    const { rematch } = this.game.state;
    if (!rematch) return button(t("Rematch"), () => this.#startRematch(), { class: "primary" });
    const label = rematch.is_over ? t("See the rematch") : t("Join the rematch");
    const kind = rematch.is_over ? "button" : "button primary";
    return h("a", { class: kind, href: `#/game/${rematch.number}` }, label);
  }

  async #startRematch() {
    const answer = await this.game.change("rematch", { date: today() }).catch(report);
    if (answer && this.#isOnShow) location.hash = `#/game/${answer.game.number}`;
  }

  /** An answer can come when the player is busy elsewhere, and must not disturb them there. */
  get #isOnShow() {
    const isHere = location.hash === `#/game/${this.game.state.number}`;
    return isHere && !document.querySelector("dialog");
  }
}

function tappedAgain({ action, arguments: names, wasTappedAgain }) {
  if (action !== "record_buy" || !wasTappedAgain) return null;
  const words = t("The buy of {player} is already on its way, and counts once.", names);
  return h("p", { class: "again" }, words);
}
