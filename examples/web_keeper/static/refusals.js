// The refusals that are on show. Each stays until it is dismissed, or stops being true.

import { announce } from "./news.js";
import { bodyOf, isRound, isSame, send, waiting } from "./outbox.js";
import { get, isLinkDown, NoAnswer, post, Refusal } from "./server.js";
import { t } from "./words.js";

const REPLACEMENTS = [
  "enter",
  "correct_score",
  "correct_round",
  "correct_adjustments",
  "reseat",
  "set_dealer",
  "set_rules",
  "set_occasion",
];

/** Each is { refusal, form, redraw, version }. One without a form is shown by the screen. */
let shown = [];

export const looseRefusals = () => shown.filter(({ form }) => !form).map((each) => each.refusal);

export function show(refusal, form = null, redraw = announce) {
  if (!form && isShown(refusal)) return; // a change that was tapped twice is refused once
  shown.push({ refusal, form, redraw });
  if (form) redraw();
  announce();
}

export const isShown = (refusal) => shown.some((each) => each.refusal === refusal);

export function dismiss(refusal) {
  const gone = shown.filter((each) => each.refusal === refusal);
  shown = shown.filter((each) => each.refusal !== refusal);
  for (const { redraw } of gone) redraw();
}

/** Show why something failed that no form is waiting for. */
export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  show(error);
}

addEventListener("news", () => {
  if (isLinkDown) return;
  for (const { refusal } of shown) {
    if (refusal instanceof NoAnswer) dismiss(refusal);
  }
});

// What another phone has overwritten

/** Whether a change was refused because what it would overwrite is no longer as it was seen. */
export function isConflict({ violations, change, answer }) {
  if (violations[0].code !== "stale_version" || !answer.values) return false;
  const isOfAnotherRound = (seen, index) => isRound(seen) && seen.value !== answer.values[index];
  return !change.seen.some(isOfAnotherRound);
}

export function canReplace(refusal) {
  return isConflict(refusal) && REPLACEMENTS.includes(refusal.change.action);
}

/** Make a refused change after all, now that its player has seen the new values. */
export function replace(refusal) {
  const { change, answer } = refusal;
  const seen = change.seen.map((each, index) => ({ ...each, value: answer.values[index] }));
  dismiss(refusal);
  send({ ...change, seen }).catch(report);
}

/** The violations of a refusal, each with a message. A conflict gives the new value. */
export function worded(refusal) {
  const violations = refusal.violations.map((violation) => {
    if (violation.message) return violation;
    const { label, path, player } = refusal.change.seen[violation.seen];
    const value = wordsFor(refusal.answer.values[violation.seen], path, refusal.answer.game);
    const message = t("Changed on another phone. {label}: {value}.", { label, value });
    return { message, player, details: { setting: path[0] === "rules" ? path[1] : undefined } };
  });
  const advice = canReplace(refusal) ? t("Replace it?") : refusal.advice;
  if (!advice) return violations;
  const last = violations.pop();
  return [...violations, { ...last, message: `${last.message} ${advice}` }];
}

function wordsFor(value, path, game) {
  if (path[0] === "stamp") return game.undo?.text.replace(/\.$/, "") ?? t("none");
  if (isSame(path, ["entered"])) return listed(Object.keys(value));
  if (Array.isArray(value)) return listed(value.map((each) => [each].flat().join("+")));
  if (typeof value === "boolean") return value ? t("yes") : t("no");
  return value === null || value === "" ? t("none") : value;
}

const listed = (items) => items.join(", ") || t("none");

// What is no longer so

/**
 * Note the version of the game for each refusal that has just come. That waits until the outbox
 * is empty, or a change that was queued behind a refused one could wipe its message unread.
 */
export function noteVersion(game) {
  if (waiting.length > 0) return;
  for (const entry of shownAbout(game)) entry.version ??= game.version;
}

/** Ask the server whether each refusal still holds, if the game has changed since. */
export async function review(game) {
  shown = shown.filter(({ form }) => !form || form.isConnected);
  for (const entry of shownAbout(game).filter(({ version }) => version < game.version)) {
    await retry(entry);
    if (!isLinkDown) entry.version = game.version;
  }
}

/** Do the same for the games that are not on the screen. A deleted game needs no mending. */
export async function reviewOthersThan(number) {
  // That a change came too late for a deleted game stays true.
  const refusals = looseRefusals().filter(({ status }) => status !== 404);
  for (const other of new Set(refusals.map(({ change }) => change?.game))) {
    if (!other || other === number) continue;
    try {
      const game = await get(`games/${other}`);
      noteVersion(game);
      await review(game);
    } catch (error) {
      if (error.status !== 404) throw error;
      refusals.filter(({ change }) => change?.game === other).forEach(dismiss);
    }
  }
}

const shownAbout = (game) => shown.filter(({ refusal }) => refusal.change?.game === game.number);

async function retry({ refusal, redraw }) {
  const { game, action } = refusal.change;
  if (action === "delete") return; // which the server cannot try out
  let now = null;
  try {
    await post(`games/${game}/trial/${action}`, bodyOf(refusal.change));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof NoAnswer) return;
    now = Object.assign(error, { change: refusal.change });
  }
  if (!isShown(refusal)) return;
  if (now && isSame(causeOf(now), causeOf(refusal))) {
    refusal.violations = now.violations;
    refusal.answer = now.answer;
    redraw();
  } else {
    refusal.answer = {};
    dismiss(refusal);
  }
}

const causeOf = (refusal) => [refusal.violations[0].code, isConflict(refusal)];
