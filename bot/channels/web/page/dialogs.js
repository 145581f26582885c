// Windows over the page.

import { button, h, icon } from "./dom.js";

export function dialog(title, content, { closes = true, wide = false } = {}) {
  const close = closes && button(".plain", () => node.close(), { "aria-label": "Close" }, icon("close"));
  const node = h(wide ? "dialog.wide" : "dialog", { "aria-label": title }, h("div.top", h(wide ? "h2.unseen" : "h2", title), close), content);
  node.onclose = () => (closes || node.returnValue ? node.remove() : node.showModal());
  node.addEventListener("mousedown", ({ target }) => closes && target === node && node.close());
  document.body.appendChild(node).showModal();
  node.querySelector("input:not([type=checkbox])")?.focus();
  return node;
}

export function field(label, name, attributes = {}) {
  return h("label.field", label, h("input", { name, required: true, pattern: ".*\\S.*", maxlength: 40, autocomplete: "off", ...attributes }));
}

/** It stays open, and says why, if `act` fails. */
export function ask(title, content, verb, act, options) {
  const [problem, submit] = [h("p.problem", { role: "alert" }), h("button.solid", verb)];
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await act(Object.fromEntries(new FormData(event.target)));
      node.close("done");
    } catch (error) {
      problem.textContent = causeOf(error);
      submit.disabled = false;
    }
  }
  const node = dialog(title, h("form.stack", { onsubmit }, content, problem, submit), options);
  return node;
}

export const causeOf = (error) => error.reply?.text ?? "Ladle can't be reached just now. Please try again.";
