// What can be done with all the games: share them, merge two players, back up and restore.

import { closeDialog, openDialog, openLoadingDialog } from "./dialog.js";
import { button, h, note, section } from "./dom.js";
import { field, form, select, submitButton } from "./forms.js";
import { send } from "./outbox.js";
import { Refusal, upload, url } from "./server.js";
import { share } from "./share.js";
import { t } from "./words.js";

export function tools(season, year) {
  const download = (label, href) => h("a", { class: "button", href, download: true }, label);
  const hasStandings = season.standings.length > 0;
  const list = h(
    "div",
    { class: "choices" },
    hasStandings && button(t("Share"), () => share("season", { year })),
    season.players.length > 0 &&
      button(t("Rename or merge a player"), () => rename(season.players)),
    download(t("Save a backup"), url("backup")),
    button(t("Restore a backup"), chooseBackup),
    hasStandings &&
      download(t("Save the season for the command line"), url("season/file", { year })),
  );
  return section(t("Share and back up"), list);
}

function chooseBackup() {
  // It is kept outside the screen, which may be redrawn while the file is being chosen.
  const box = h("input", { type: "file", hidden: true, onchange: () => restore(box.files[0]) });
  document.querySelector("input[type=file]")?.remove();
  document.body.append(box);
  box.click();
}

function restore(file) {
  openLoadingDialog(t("Restore a backup"), async () => {
    try {
      const { added, already_here } = await upload("backup", file);
      return result(
        t("Games added: {count}.", { count: added }),
        t("Already here, and left as they are: {count}.", { count: already_here }),
      );
    } catch (error) {
      if (error instanceof Refusal && error.status === 422) {
        error.advice = t("The backup was not restored. Nothing was changed.");
      }
      throw error;
    }
  });
}

function result(...sentences) {
  const lines = sentences.map((sentence) => h("p", {}, sentence));
  const done = button(t("Done"), () => closeDialog(done), { class: "primary" });
  return [h("div", { class: "result", role: "status" }, lines), done];
}

function rename(names) {
  const title = t("Rename or merge a player");
  const old = select(names);
  const name = h("input", { list: "names", required: true, autocapitalize: "words" });
  const suggestions = names.map((value) => h("option", { value }));
  async function submit(element) {
    const pair = { old: old.value, new: name.value.trim() };
    await send({ action: "rename_everywhere", path: "season/rename", arguments: pair, seen: [] });
    if (!element.isConnected) return;
    openDialog(title, result(t("{old} is now {new} in every game.", pair)));
  }
  openDialog(
    title,
    form(
      submit,
      h("div", { class: "row" }, field(t("Player"), old), field(t("New name"), name)),
      h("datalist", { id: "names" }, suggestions),
      note(
        t("To merge two players, give one the other's name. Only Undo in each game takes it back."),
      ),
      submitButton(),
    ),
  );
}
