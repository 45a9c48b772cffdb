// The changes that this phone has made and the server has not yet answered.
//
// They are sent one at a time, in order, and each is sent again until it is answered. That is safe,
// because the server applies an id only once (see changes.py). They are kept through a reload.
//
// A change is { id, rank, game, action, path, arguments, seen }. `seen` lists what it overwrites,
// as the player saw it: [{ path: ["entered", "Ben"], value: null }].

import { announce } from "./news.js";
import { NoAnswer, post, Refusal } from "./server.js";

const PAUSE = 1000; // milliseconds before a change is sent again
const PREFIX = "change:"; // each has its own key in localStorage, so two tabs lose none

// Tapping one of these again, while it waits, is impatience. It must not add a second.
const ADDITIONS = ["start", "record_buy", "undo_buy", "adjust", "finish_round"];

export const waiting = [];

/** Whether the first in the queue has been sent in vain. */
export let isStalled = false;

const outcomes = new Map(); // by id: a promise of the answer, and the functions that settle it

/** Queue a change. The promise gives the server's answer, or fails with its refusal. */
export function send(wanted) {
  const twin = waitingTwinOf(wanted);
  if (twin) {
    twin.wasTappedAgain = true;
    announce();
    return answerTo(twin);
  }
  const rank = Math.max(Date.now(), ...waiting.map((each) => each.rank + 1));
  const change = { ...wanted, id: newId(), rank };
  keep(change);
  return enqueue(change);
}

/** Queue what the last visit left unanswered, and return a promise for each. */
export function resume() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const changes = keys.map((key) => JSON.parse(localStorage.getItem(key)));
  return changes.sort((one, other) => one.rank - other.rank).map(enqueue);
}

export const answerTo = (change) => outcomes.get(change.id).promise;

function waitingTwinOf(change) {
  if (!ADDITIONS.includes(change.action)) return undefined;
  const outline = (each) => [each.path, each.arguments, each.seen.find(isRound)];
  return waiting.find((each) => isSame(outline(each), outline(change)));
}

export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The round says what a change is meant for. Unlike the other values, it is never updated. */
export const isRound = (seen) => isSame(seen.path, ["round_number"]);

/** The body of a change's request. */
export const bodyOf = (change) => ({
  id: change.id,
  arguments: change.arguments,
  seen: change.seen.map(({ path, value }) => ({ path, value })),
});

// Browsers keep crypto.randomUUID from a page on plain http://.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const keep = (change) => localStorage.setItem(PREFIX + change.id, JSON.stringify(change));

function enqueue(change) {
  const outcome = {};
  outcome.promise = new Promise((resolve, reject) => Object.assign(outcome, { resolve, reject }));
  outcomes.set(change.id, outcome);
  waiting.push(change);
  if (waiting.length === 1) sendFirst();
  announce();
  return outcome.promise;
}

async function sendFirst() {
  const [change] = waiting;
  const { resolve, reject } = outcomes.get(change.id);
  let answer;
  try {
    answer = await post(change.path, bodyOf(change));
    passOn(change, answer.values);
    resolve(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error instanceof NoAnswer) {
      isStalled = true;
      announce();
      setTimeout(sendFirst, PAUSE);
      return;
    }
    answer = error.answer;
    reject(Object.assign(error, { change }));
  }
  isStalled = false;
  waiting.shift();
  outcomes.delete(change.id);
  localStorage.removeItem(PREFIX + change.id);
  if (waiting.length > 0) sendFirst();
  dispatchEvent(new CustomEvent("answer", { detail: answer }));
  announce();
}

/** A later change may overwrite what this one wrote: its player has seen that, having typed it. */
function passOn(change, values) {
  for (const later of waiting.slice(1).filter((each) => each.game === change.game)) {
    for (const seen of later.seen.filter((each) => !isRound(each))) {
      const isTwin = (each) => isSame([each.path, each.value], [seen.path, seen.value]);
      const index = change.seen.findIndex(isTwin);
      if (index >= 0) seen.value = values[index];
    }
    keep(later);
  }
}
