// Builds the page's elements. Text always goes in as text, so no name can become markup.

/** An element. `on...` attributes are handlers, and false or missing values are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(isGiven));
  return element;
}

export const isGiven = (value) => value !== false && value !== null && value !== undefined;

/** Give `parent` these children, but keep its elements where possible, with focus and scroll. */
export function update(parent, children) {
  children.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Element) updateElement(old, fresh);
    else if (old.data !== fresh.data) old.data = fresh.data;
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function updateElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // What the player has unfolded stays so.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  old.onchange = fresh.onchange;
  const { value } = fresh;
  update(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement) old.value = value;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  help: "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 1.9M12 17.5v.1",
  cards: "M10 4h10v15H10zM10 6L3.5 8l4 13 6-2",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
};

export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS(svg.namespaceURI, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function iconButton(name, label, onclick, attributes = {}) {
  return button(icon(name), onclick, { class: "icon", "aria-label": label, ...attributes });
}

export function iconLink(name, label, href) {
  return h("a", { class: "button icon", "aria-label": label, href }, icon(name));
}

export function section(heading, ...children) {
  return h("section", {}, h("h2", {}, heading), children);
}

/** Words for a screen reader only, where the eye has the row or the column to go by. */
export const unseen = (words) => h("span", { class: "unseen" }, ` ${words} `);

export const note = (words) => h("p", { class: "note" }, words);
