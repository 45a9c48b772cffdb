// Entering and correcting one player's score. The keys are in pad.js.

import { closeDialog } from "./dialog.js";
import { Sight } from "./live-game.js";
import { onNews } from "./news.js";
import { isStalled } from "./outbox.js";
import { openPad } from "./pad.js";
import { report } from "./refusals.js";
import { correctRound } from "./round-form.js";
import { t } from "./words.js";

// One cell cannot change who went out, since that takes two.
const NEEDS_THE_ROUND = ["several_went_out", "nobody_went_out", "blocked_but_out"];

/** Ask for each score that is still missing, one after another. */
export function enterAll(game) {
  const round = game.state.round_number;
  const next = (pad) => {
    const isDone = game.missing.length === 0 || game.state.round_number !== round;
    if (isDone) closeDialog(pad);
    else enterAll(game);
  };
  enterScore(game, game.missing[0], next);
}

export function enterScore(game, player, then = closeDialog) {
  const sight = new Sight(game);
  const waiting = game.waitingFor(player, "enter", "clear_entry");
  const entry = waiting?.arguments ?? sight.entryOf(player).value ?? {};
  const seen = [sight.round, sight.entryOf(player)];
  const send = async (pad, action, parameters) => {
    await answerOrStall(pad, sight.change(action, { player, ...parameters }, seen));
    if (pad.isConnected) then(pad);
  };
  openPad(game, player, sight.round.value, entry, {
    save: (pad, score, bazonga) => send(pad, "enter", { score, bazonga }),
    other: "score" in entry && [t("Clear"), (pad) => send(pad, "clear_entry")],
  });
}

/** Without a link the pad does not wait: the table goes on, and any refusal shows in the row. */
async function answerOrStall(pad, answer) {
  const stall = new Promise((resolve) => {
    const look = () => isStalled && resolve("stalled");
    onNews(pad, look);
    look();
  });
  if ((await Promise.race([answer, stall])) === "stalled") answer.catch(report);
}

export function correctScore(game, result, player) {
  const sight = new Sight(game);
  const { number } = result;
  const entry = { score: result.points[player], bazonga: result.bazongas.includes(player) };
  const label = t("Points of {player}", { player });
  const seen = [sight.of(["results", number - 1, "points", player], label, player)];

  async function save(pad, score, isMarked) {
    const bazonga = isMarked === entry.bazonga ? null : isMarked;
    try {
      if (String(score) !== String(entry.score) || Array.isArray(score)) {
        await sight.change("correct_score", { number, player, score, bazonga }, seen);
      } else if (bazonga !== null) {
        await sight.change("correct_round", { number, marks: { [player]: bazonga } });
      }
    } catch (error) {
      if (error.violations?.some(({ code }) => NEEDS_THE_ROUND.includes(code))) {
        error.advice = t("To change who went out, tap “Whole round”.");
      }
      throw error;
    }
    closeDialog(pad);
  }
  const other = [t("Whole round"), () => correctRound(game, number)];
  openPad(game, player, number, entry, { save, other });
}
