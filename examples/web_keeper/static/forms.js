// Forms. They check nothing: the library does, and each refusal is shown where it belongs.

import { h } from "./dom.js";
import { Refusal } from "./server.js";
import { t } from "./words.js";

/** A form that calls `submit`. Its last child holds its buttons, which stay in sight. */
export function form(submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    attempt(element, submit);
  };
  const buttons = h("div", { class: "buttons" }, faultsAbout(""), children.pop());
  const element = h("form", { onsubmit, autocomplete: "off" }, children, buttons);
  return element;
}

export function submitButton(label = t("Save"), kind = "primary") {
  return h("button", { class: kind }, label);
}

export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function checkbox(checked, attributes = {}) {
  return h("input", { type: "checkbox", checked, ...attributes });
}

export function select(names, chosen) {
  const option = (name) => h("option", { value: name, selected: name === chosen }, name);
  return h("select", {}, names.map(option));
}

/** A box for a whole number. A phone's number keys have no minus, so `signed` avoids them. */
export function numberBox(value, { signed = false, ...attributes } = {}) {
  const keys = signed ? { pattern: "-?[0-9]*" } : { pattern: "[0-9]*", inputmode: "numeric" };
  return h("input", { class: "number", value, maxlength: 10, ...keys, ...attributes });
}

export const numberIn = (box) => (box.value === "" ? null : Number(box.value));

/** The place for faults about a subject: "player:Ann", "setting:decks", or "" for any other. */
export function faultsAbout(subject) {
  return h("div", { class: "faults", "data-about": subject, role: "alert" });
}

export const faultLine = (violation) => h("p", { class: "fault" }, violation.message);

/** Do something, one thing at a time, and show any refusal inside `element`. */
export async function attempt(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  clearFaults(element);
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const violation of error.violations) showFault(element, violation);
    element.querySelector(".fault").scrollIntoView({ block: "center" });
  } finally {
    element.removeAttribute("aria-busy");
  }
}

export function clearFaults(element) {
  for (const place of element.querySelectorAll(".faults")) place.replaceChildren();
}

function showFault(element, violation) {
  const setting = violation.details?.setting?.match(/^\w+/); // "points.A" goes under "points"
  const subject = setting ? `setting:${setting}` : `player:${violation.player ?? ""}`;
  const places = [...element.querySelectorAll(".faults")];
  const about = (wanted) => places.findLast((place) => place.dataset.about === wanted);
  const place = about(subject) ?? about("");
  place.append(faultLine(violation));
  for (const details of element.querySelectorAll("details")) {
    if (details.contains(place)) details.open = true;
  }
}
