// The season: its standings and records, and two players compared.

import { h, icon, note, section, update } from "./dom.js";
import { field, select } from "./forms.js";
import { tabbedLayout } from "./layout.js";
import { isSame } from "./outbox.js";
import { report } from "./refusals.js";
import { tools } from "./season-tools.js";
import { get } from "./server.js";
import { t } from "./words.js";

// The columns of the library's table that decide the places.
const WINS = 2;
const MEAN = 4;

export async function seasonScreen(root) {
  let choice = {}; // the year, and the two players to compare
  let shown = null;

  async function refresh() {
    const asked = choice;
    const season = await get("season", asked);
    if (asked !== choice || isSame([season, asked], shown)) return;
    shown = [season, asked];
    const content = [
      h("section", { class: "felt outcome" }, icon("cup"), h("h2", {}, season.outcome)),
      (season.years.length > 0 || asked.year) && yearChoice(season.years, asked.year, choose),
      season.remarks.length > 0 && note(season.remarks.join(" ")),
      season.standings.length > 0 && standings(season.table),
      season.records.length > 0 && records(season.records),
      season.head_to_head && headToHead(season, choose),
      tools(season, asked.year),
    ];
    update(root, tabbedLayout("#/season", { title: t("Season"), content }));
  }

  function choose(chosen) {
    choice = { ...choice, ...chosen };
    refresh().catch(report);
  }

  await refresh();
  return { refresh };
}

function yearChoice(years, year, choose) {
  const onchange = ({ target }) => choose({ year: Number(target.value) || undefined });
  const list = select([...new Set([...years, year])].filter(Boolean), year, { onchange });
  list.prepend(h("option", { value: "", selected: !year }, t("All games")));
  return field(t("Year"), list);
}

/** The library's table has too many columns for a phone, so each row becomes a card. */
function standings([headings, ...rows]) {
  const line = (row) => {
    const [place, name, ...figures] = row;
    const figure = (value, index) =>
      h("div", {}, h("dt", {}, headings[index + 2]), h("dd", {}, value));
    const summary = h(
      "summary",
      {},
      h("span", { class: "place" }, place),
      h(
        "span",
        { class: "career" },
        h("span", { class: "name" }, name),
        h("small", {}, `${headings[MEAN]} ${row[MEAN]}`),
      ),
      h(
        "span",
        { class: "wins" },
        h("b", { class: "total" }, row[WINS]),
        h("small", {}, headings[WINS]),
      ),
    );
    return h("li", {}, h("details", {}, summary, h("dl", {}, figures.map(figure))));
  };
  return section(t("Standings"), h("ol", { class: "panel standings" }, rows.map(line)));
}

function records(all) {
  const lines = all.map(({ text }) => h("li", {}, text));
  return section(t("Records"), h("ul", { class: "panel records" }, lines));
}

function headToHead(season, choose) {
  const { player, rival, text } = season.head_to_head;
  const names = season.standings.map((line) => line.player);
  const others = names.filter((name) => name !== player);
  const chooses = (key) => ({ onchange: ({ target }) => choose({ [key]: target.value }) });
  const choice = h(
    "div",
    { class: "row" },
    field(t("Player"), select(names, player, chooses("player"))),
    field(t("Against"), select(others, rival, chooses("rival"))),
  );
  const answer = h("p", { role: "status" }, text);
  return section(t("Head to head"), h("div", { class: "panel prose" }, choice, answer));
}
