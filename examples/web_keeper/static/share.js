// The dialogs that share a game, the season, or the address of the table.

import { openLoadingDialog } from "./dialog.js";
import { button, h, note } from "./dom.js";
import { get, url } from "./server.js";
import { t } from "./words.js";

/** A game or the season, as a message for a chat, a page and a spreadsheet. */
export function share(path, query) {
  const link = (label, what, attributes) =>
    h("a", { class: "button", href: url(`${path}/${what}`, query), ...attributes }, label);
  openLoadingDialog(t("Share"), async () => {
    const { text } = await get(`${path}/message`, query);
    const message = h("textarea", { readonly: true, rows: 12, "aria-label": t("Message") }, text);
    const links = h(
      "div",
      { class: "row" },
      link(t("Chart"), "page", { target: "_blank" }),
      link(t("Spreadsheet"), "sheet", { download: true }),
    );
    return [message, links, ...sendingButtons(message)];
  });
}

export function invite() {
  openLoadingDialog(t("Invite a phone"), async () => {
    const { addresses, is_open_to_phones } = await get("invitation");
    const [first, ...others] = addresses;
    const address = h("textarea", { readonly: true, rows: 2, "aria-label": t("Address") }, first);
    const words = is_open_to_phones
      ? t("A phone on this network that opens this address can see and change every game.")
      : t("Only this computer can reach the server. For phones, restart it with --host 0.0.0.0");
    const spares = others.map((other) => note(t("Or else: {address}", { address: other })));
    return [h("p", {}, words), address, ...spares, ...sendingButtons(address)];
  });
}

/** The buttons that pass on the text of a box, and a place to say how that went. */
function sendingButtons(box) {
  const outcome = h("p", { class: "note", role: "status" });
  async function copy() {
    box.select();
    const isCopied = await copied(box.value);
    copyButton.textContent = isCopied ? t("Copied") : t("Copy");
    outcome.textContent = isCopied
      ? ""
      : t("The browser would not copy it. Copy the selected text.");
  }
  const copyButton = button(t("Copy"), copy, { class: "primary", "aria-live": "polite" });
  const send = () => navigator.share({ text: box.value }).catch(() => {}); // closing it is no fault
  return [
    outcome,
    h("div", { class: "row" }, navigator.share && button(t("Send"), send), copyButton),
  ];
}

async function copied(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The clipboard was refused, or is missing, as on any plain http:// page.
    return document.execCommand("copy");
  }
}
