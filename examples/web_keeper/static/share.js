// The dialog that shares a game or the season: a message for a chat, a page and a spreadsheet.

import { openDialog } from "./dialog.js";
import { button, h } from "./dom.js";
import { get, url } from "./server.js";
import { t } from "./words.js";

export async function share(path, page = `${path}/page`) {
  const { text } = await get(`${path}/message`);
  const message = h("textarea", { readonly: true, rows: 12, "aria-label": t("Message") }, text);

  async function copy() {
    message.select();
    // Browsers keep navigator.clipboard and navigator.share from a page on plain http://.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else if (!document.execCommand("copy")) return;
    copyButton.textContent = t("Copied");
  }
  const copyButton = button(t("Copy"), copy, { class: "primary", "aria-live": "polite" });
  const send = () => navigator.share({ text }).catch(() => {}); // closing the list is no fault

  openDialog(
    t("Share"),
    message,
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: url(page), target: "_blank" }, t("Chart")),
      h("a", { class: "button", href: url(`${path}/sheet`), download: true }, t("Spreadsheet")),
    ),
    h("div", { class: "row" }, navigator.share && button(t("Send"), send), copyButton),
  );
}
