// Forms. They check only that a box is filled as it asks: the library checks the rest, and each
// refusal is shown where it belongs.

import { h } from "./dom.js";
import { onNews } from "./news.js";
import { canReplace, dismiss, isShown, report, show, worded } from "./refusals.js";
import { isLinkDown, NoAnswer, Refusal } from "./server.js";
import { t } from "./words.js";

/** A form that calls `submit` with itself. Its last child has its buttons, which stay in sight. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(element, () => {
      checkBoxes(element);
      return submit(element);
    });
  };
  const buttons = h("div", { class: "buttons" }, faultsAbout(""), children.pop());
  const element = h("form", { onsubmit, autocomplete: "off", novalidate: true }, children, buttons);
  return element;
}

/** Its style shows one label at a time: its own, "Replace" or "Waiting". */
export function submitButton(label = t("Save"), kind = "primary") {
  return h(
    "button",
    { class: `submit ${kind}` },
    h("span", { class: "usually" }, label),
    h("span", { class: "to-replace" }, t("Replace")),
    h("span", { class: "while-busy" }, t("Waiting for the server…")),
  );
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function checkbox(checked, attributes = {}) {
  return h("input", { type: "checkbox", checked, ...attributes });
}

export function select(names, chosen, attributes = {}) {
  const option = (name) => h("option", { value: name, selected: name === chosen }, name);
  return h("select", attributes, names.map(option));
}

/** A box for a whole number. A phone's number keys have no minus, so `signed` avoids them. */
export function numberBox(value, { signed = false, ...attributes } = {}) {
  const keys = signed ? { pattern: "[+\\-]?[0-9]+" } : { pattern: "[0-9]+", inputmode: "numeric" };
  return h("input", { class: "number", value, maxlength: 10, ...keys, ...attributes });
}

export const numberIn = (box) => (box.value === "" ? null : Number(box.value));

/** The browser's own check is mute about a box that is folded away, and speaks its own language. */
function checkBoxes(element) {
  const bad = [...element.elements].filter((box) => !box.checkValidity());
  if (bad.length > 0) throw new Refusal(bad.map((box) => ({ box, message: complaintAbout(box) })));
}

function complaintAbout(box) {
  if (box.validity.valueMissing) return t("Fill in the empty box.");
  if (box.type === "date") return t("This date is not valid.");
  return t("“{text}” will not do: type a whole number.", { text: box.value });
}

// Refusals

/** The place for faults about a subject: "player:Ann", "setting:decks", or "" for any other. */
export function faultsAbout(subject) {
  return h("div", { class: "faults", "data-about": subject, role: "alert" });
}

const faultLine = (violation) => h("p", { class: "fault" }, violation.message);

const refusalIn = new WeakMap();

/**
 * Do something, one thing at a time, and show any refusal inside `element`. If that has been
 * closed by then, the screen shows it. With `triesAgain`, a lost request waits for the link.
 */
export async function attempt(element, action, { triesAgain = false } = {}) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  clearFaults(element);
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (element.isConnected) showIn(element, error);
    else if (error.change) report(error);
    if (triesAgain && error instanceof NoAnswer) {
      onNews(element, () => {
        const isStillLost = refusalIn.get(element) instanceof NoAnswer;
        if (isStillLost && !isLinkDown) attempt(element, action);
      });
    }
  } finally {
    element.removeAttribute("aria-busy");
  }
}

export function clearFaults(element) {
  dismiss(refusalIn.get(element));
}

function showIn(element, refusal) {
  refusalIn.set(element, refusal);
  show(refusal, element, () => drawFaults(element, refusal));
  refusal.violations[0].box?.focus();
  element.querySelector(".fault").scrollIntoView({ block: "center" });
}

function drawFaults(element, refusal) {
  for (const place of element.querySelectorAll(".faults")) place.replaceChildren();
  for (const box of element.querySelectorAll("[aria-invalid]")) box.removeAttribute("aria-invalid");
  element.classList.toggle("replacing", isShown(refusal) && canReplace(refusal));
  if (!isShown(refusal)) return;
  for (const violation of worded(refusal)) {
    const place = placeFor(violation, element);
    place.append(faultLine(violation));
    violation.box?.setAttribute("aria-invalid", "true");
    for (const details of element.querySelectorAll("details")) {
      if (details.contains(place)) details.open = true;
    }
  }
}

function placeFor(violation, element) {
  const places = [...element.querySelectorAll(".faults")];
  const about = (wanted) => places.findLast((place) => place.dataset.about === wanted);
  if (violation.box) {
    const beside = places.find((place) => place.parentElement.contains(violation.box));
    return beside ?? about("");
  }
  const setting = violation.details?.setting?.match(/^\w+/); // "points.A" goes under "points"
  const subject = setting ? `setting:${setting}` : `player:${violation.player ?? ""}`;
  return about(subject) ?? about("");
}
