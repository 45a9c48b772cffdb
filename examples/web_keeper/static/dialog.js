// The panel that slides up from the bottom. Live updates never redraw it, so typing is safe.

import { h, iconButton } from "./dom.js";
import { t } from "./words.js";

/** Show a dialog, in place of any that is open. */
export function openDialog(title, ...content) {
  const isReplacing = Boolean(document.querySelector("dialog[open]"));
  closeDialog();
  const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
  const dialog = h(
    "dialog",
    {
      class: !isReplacing && "rising",
      "aria-labelledby": heading.id,
      onclose: () => dialog.remove(),
      onpointerdown: (event) => event.target === dialog && closeDialog(), // on the backdrop
    },
    h("div", { class: "dialog-top" }, heading, iconButton("close", t("Close"), closeDialog)),
    h("div", { class: "dialog-content" }, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? heading).focus();
}

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}
