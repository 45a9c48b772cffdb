// Requests to the server, in the language of the page.

import { language, t } from "./words.js";

const PATIENCE = 15_000; // milliseconds before a request counts as lost

/** A request that failed. Its `violations` are the library's, or one of the same shape. */
export class Refusal extends Error {
  constructor(violations) {
    super(violations.map((each) => each.message).join(" "));
    this.violations = violations;
  }
}

export function url(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return `${path}?${new URLSearchParams([...given, ["language", language]])}`;
}

export const get = (path, query) => request("GET", url(path, query));
export const post = (path, body = {}, query = {}) => request("POST", url(path, query), body);
export const remove = (path, query) => request("DELETE", url(path, query));

const cardsByLanguage = new Map();

/** A card of each rank, with its `symbol`, `name` and `svg`. They never change. */
export async function getCards() {
  const wanted = language;
  if (!cardsByLanguage.has(wanted)) cardsByLanguage.set(wanted, (await get("cards")).cards);
  return cardsByLanguage.get(wanted);
}

async function request(method, address, body) {
  let response, answer;
  try {
    response = await fetch(address, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE),
    });
    answer = response.status < 500 ? await response.json() : null;
  } catch {
    throw new Refusal([{ message: t("No connection to the server.") }]);
  }
  if (response.ok) return answer;
  if (Array.isArray(answer)) throw new Refusal(answer);
  if (response.status === 404) throw new Refusal([{ message: t("This game is not here.") }]);
  throw new Refusal([{ message: t("The server could not do that.") }]);
}
