// The season: its standings and records, two players compared, and the backup.

import { closeDialog, openDialog } from "./dialog.js";
import { button, h, icon, section, tabbedLayout } from "./dom.js";
import { attempt, faultsAbout, field, form, select, submitButton } from "./forms.js";
import { get, post, url } from "./server.js";
import { share } from "./share.js";
import { t } from "./words.js";

const [WINS, MEAN] = [2, 4]; // columns of the library's table, which decide the places

export async function seasonScreen(root) {
  async function draw(notice) {
    const season = await get("season/screen");
    const names = season.standings.map((line) => line.player);
    const content = [
      h("section", { class: "felt outcome" }, icon("cup"), h("h2", {}, season.outcome)),
      season.remarks.length > 0 && h("p", { class: "note" }, season.remarks.join(" ")),
      names.length > 0 && standings(season.table),
      season.records.length > 0 && records(season.records),
      names.length > 1 && headToHead(names),
      tools(names, draw, notice),
    ];
    root.replaceChildren(...tabbedLayout("#/season", { title: t("Season"), content }));
  }
  await draw();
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

function headToHead(names) {
  const [player, rival] = [select(names, names[0]), select(names, names[1])];
  const answer = h("p", { role: "status" });
  async function compare() {
    const pair = { player: player.value, rival: rival.value };
    const { text } = await get("season/head-to-head", pair).catch((error) => ({
      text: error.message,
    }));
    if (pair.player === player.value && pair.rival === rival.value) answer.textContent = text;
  }
  compare();
  const choice = h(
    "div",
    { class: "row", onchange: compare },
    field(t("Player"), player),
    field(t("Against"), rival),
  );
  return section(t("Head to head"), h("div", { class: "panel prose" }, choice, answer));
}

function tools(names, draw, notice) {
  async function restore() {
    const [chosen] = file.files;
    const backup = await chosen.text();
    file.value = "";
    const { added } = await post("season/restore", { backup });
    await draw(t("Games added: {count}", { count: added.length }));
  }
  const file = h("input", { type: "file", hidden: true, onchange: () => attempt(list, restore) });
  const list = h(
    "div",
    { class: "choices" },
    names.length > 0 && button(t("Share"), () => attempt(list, () => share("season", "season"))),
    names.length > 0 && button(t("Rename or merge a player"), () => rename(names, draw)),
    h("a", { class: "button", href: url("season/backup"), download: true }, t("Save a backup")),
    button(t("Restore a backup"), () => file.click()),
    file,
    faultsAbout(""),
    notice && h("p", { class: "note", role: "status" }, notice),
  );
  return section(t("Share and back up"), list);
}

function rename(names, draw) {
  const old = select(names);
  const name = h("input", { list: "names", autocapitalize: "words" });
  async function submit() {
    await post("season/rename", { old: old.value, new: name.value.trim() });
    await draw();
    closeDialog();
  }
  openDialog(
    t("Rename or merge a player"),
    form(
      submit,
      h("div", { class: "row" }, field(t("Player"), old), field(t("New name"), name)),
      h(
        "datalist",
        { id: "names" },
        names.map((value) => h("option", { value })),
      ),
      h(
        "p",
        { class: "note" },
        t("To merge two players, give one the other's name. This cannot be undone."),
      ),
      submitButton(),
    ),
  );
}
