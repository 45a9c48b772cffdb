// The panel that slides up from the bottom. Live updates never redraw it, so typing is safe.

import { h, iconButton } from "./dom.js";
import { attempt, faultsAbout } from "./forms.js";
import { t } from "./words.js";

const openOne = () => document.querySelector("dialog");

/** Show a dialog, in place of any that is open. */
export function openDialog(title, ...content) {
  const heading = h("h2", { id: "dialog-title", tabindex: -1 }, title);
  const close = () => closeDialog(dialog);
  let isOnBackdrop = false; // a drag that only ends on the backdrop closes nothing
  const dialog = h(
    "dialog",
    {
      class: !openOne() && "rising",
      "aria-labelledby": heading.id,
      oncancel: close,
      onclose: close,
      onpointerdown: (event) => {
        isOnBackdrop = event.target === dialog;
      },
      onclick: () => {
        if (isOnBackdrop) close();
      },
    },
    h("div", { class: "dialog-top" }, heading, iconButton("close", t("Close"), close)),
    h("div", { class: "dialog-content" }, content),
  );
  remove(openOne());
  document.body.append(dialog);
  dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? heading).focus();
  keepHistoryInStep();
}

/** Show a dialog at once, and fill it when `load` has its content. A late answer opens nothing. */
export function openLoadingDialog(title, load) {
  const place = h("div", { class: "loading" }, faultsAbout(""));
  const fill = async () => place.replaceWith(...[await load()].flat());
  openDialog(title, place);
  attempt(place, fill, { triesAgain: true });
}

/** Close the dialog that holds an element. If another has opened since, that one stays. */
export function closeDialog(element) {
  remove(element?.closest("dialog"));
  keepHistoryInStep();
}

export const closeAnyDialog = () => closeDialog(openOne());

function remove(dialog) {
  dialog?.close();
  dialog?.remove();
}

// An open dialog has an entry in the browser's history, so that the phone's Back closes it.

let isGoingBack = false;

function keepHistoryInStep() {
  if (isGoingBack) return;
  const hasEntry = history.state === "dialog";
  if (openOne() && !hasEntry) history.pushState("dialog", "");
  if (!openOne() && hasEntry) {
    isGoingBack = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  if (!isGoingBack) remove(openOne());
  isGoingBack = false;
  keepHistoryInStep();
});
