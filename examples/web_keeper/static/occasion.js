// A game's title and date.

import { h } from "./dom.js";
import { field } from "./forms.js";
import { language, t } from "./words.js";

export const titleOf = ({ number, occasion }) => occasion.title || t("Game {number}", { number });

export function dateOf({ occasion: { date } }) {
  return date && new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });
}

/** The date at the table, which after midnight somewhere is not the server's. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function occasionFields(given) {
  const title = h("input", { value: given.title, placeholder: t("Optional") });
  const date = h("input", { type: "date", value: given.date, max: "9999-12-31" });
  return {
    element: h("div", { class: "row" }, field(t("Title"), title), field(t("Date"), date)),
    occasion: () => ({ title: title.value.trim(), date: date.value || null }),
  };
}
