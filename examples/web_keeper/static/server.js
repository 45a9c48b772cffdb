// Requests to the server, in the language of the page. A change goes through outbox.js instead.

import { announce } from "./news.js";
import { language, t } from "./words.js";

const PATIENCE = 10_000; // milliseconds before a request counts as lost
const PATIENCE_WITH_A_FILE = 300_000;
const NOT_REACHED = [502, 503, 504]; // what a proxy says when the server is away

/** Whether the latest request went unanswered. */
export let isLinkDown = false;

/** A request that failed. Its `violations` are the library's, or have the same shape. */
export class Refusal extends Error {
  constructor(violations, status = null, answer = {}) {
    super(violations.map((each) => each.message).join(" "));
    this.violations = violations;
    this.status = status;
    this.answer = answer;
  }
}

/** A request that got no answer. The server may have received it, or not. */
export class NoAnswer extends Refusal {
  constructor() {
    super([{ message: t("No connection to the server.") }]);
  }
}

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams([...given, ["language", language]])}`;
}

export const get = (path, query) => request(url(path, query));

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(url(path), { method: "POST", headers, body: JSON.stringify(body) });
}

export function upload(path, file) {
  return request(url(path), { method: "POST", body: file }, PATIENCE_WITH_A_FILE);
}

const cardsByLanguage = new Map();

/** A card of each rank, with its `symbol`, `name` and `svg`. They never change. */
export async function getCards() {
  const wanted = language;
  if (!cardsByLanguage.has(wanted)) cardsByLanguage.set(wanted, (await get("cards")).cards);
  return cardsByLanguage.get(wanted);
}

async function request(address, options = {}, patience = PATIENCE) {
  let response;
  let answer;
  try {
    const signal = AbortSignal.timeout(patience);
    response = await fetch(address, { ...options, cache: "no-store", signal });
    answer = response.status < 500 ? await response.json() : {};
  } catch {
    answer = null;
  }
  noteLink(answer === null || NOT_REACHED.includes(response.status));
  if (isLinkDown) throw new NoAnswer();
  if (response.ok) return answer;
  const message = t(answer.detail ?? "The server could not do that.");
  throw new Refusal(answer.violations ?? [{ message }], response.status, answer);
}

function noteLink(isDown) {
  if (isDown === isLinkDown) return;
  isLinkDown = isDown;
  announce();
}
