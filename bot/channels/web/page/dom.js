// Making elements. Whatever is given goes in as text, never as markup.

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  send: "M12 19V5M6 11l6-6 6 6",
  clip: "M16 7v9a4 4 0 0 1-8 0V6.5a2.5 2.5 0 0 1 5 0V16a1 1 0 0 1-2 0V8",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-5 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  plan: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  shopping: "M3 10h18l-2 10H5zM8 10l3-6M16 10l-3-6M10 14v2M14 14v2",
  diary: "M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6zM4 8h4M4 16h4M11 8h5M11 12h5",
  health: "M3 12h4l3-7 4 14 3-7h4",
  profile: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21a8 6 0 0 1 16 0",
  group: "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7zM2 20a7 5 0 0 1 14 0M16 5a3 3 0 0 1 0 7M19 15a5 5 0 0 1 3 5",
  invite: "M9 5a3 3 0 1 0 0 7 3 3 0 0 0 0-7zM2 20a7 5 0 0 1 14 0M19 7v6M16 10h6",
  decision: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12l3 3 5-6",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  cost: "M4 4h8l9 9-8 8-9-9zM8.5 8.5h.01",
  energy: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 1 0 2 1 3 2-3 0-6 2-10z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  pin: "M8 4h8M10 4v6l-4 5h12l-4-5V4M12 15v6",
  star: "M12 3l2.8 6 6.2.7-4.7 4.3 1.3 6.4L12 17.2l-5.6 3.2L7.7 14 3 9.7 9.2 9z",
  tick: "M5 13l4 4L19 7",
  file: "M12 4v11M7 11l5 5 5-5M5 20h14",
};

export const byId = (id) => document.getElementById(id);

/** As in h("p.note", { hidden: true }, "text", child). Children may be nested lists, and false ones are left out. */
export const h = (selector, ...rest) => make((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) => make((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);

export const icon = (name) => svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
export const button = (classes, onclick, ...rest) => Object.assign(h(`button${classes}`, ...rest), { type: "button", onclick });
export const list = (classes, items) => items.length > 0 && h(`ul${classes}`, items.map((item) => h("li", item)));

/** Replace a node's children. The keyboard stays on the control with the same `data-key`, or else near it. */
export function refill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...children.flat(Infinity).filter(isThere));
  if (!focused || focused.isConnected) return;
  (node.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`) ?? node.closest("[tabindex], dialog"))?.focus({ preventScroll: true });
}

const isThere = (value) => value != null && value !== false && value !== "";

function make(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  if (classes.length) node.setAttribute("class", classes.join(" "));
  for (const [name, value] of Object.entries(rest[0]?.constructor === Object ? rest.shift() : {})) {
    if (name.startsWith("on")) node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...rest.flat(Infinity).filter(isThere));
  return node;
}
