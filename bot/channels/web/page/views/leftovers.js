// Photos of a meal: the sender's own, the marked one that comes back, and what is left of each dish.

import { h, icon } from "../dom.js";
import { capitalised, figure } from "../formats.js";

const previews = new WeakMap();

export const isPhoto = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** A file's name, or its picture if the browser can show it. That is decoded only once, wherever it moves. */
export function preview(file) {
  const named = () => h("span.named", icon(isPhoto(file) ? "camera" : "clip"), file.name);
  if (!isPhoto(file)) return named();
  if (!previews.has(file)) {
    const src = URL.createObjectURL(file);
    const onload = () => URL.revokeObjectURL(src);
    const onerror = ({ target }) => (onload(), target.replaceWith(named()));
    previews.set(file, h("span", h("img.preview", { src, alt: "Your photo", decoding: "async", onload, onerror })));
  }
  return previews.get(file);
}

export const marked = ({ photo }) => photo && h("img.marked", { src: `data:${photo.media_type};base64,${photo.content}`, alt: photo.description });

export function leftovers(reply) {
  const amount = (left) => (left == null ? h("span.faint", "Not known") : h("span", h("strong", figure(left)), h("span.faint", " of 10 left")));
  const dish = ({ number, name, left }) =>
    h("li", h("div.row", h("span", h("strong.place", `${number}. `), capitalised(name)), amount(left)), left != null && h("span.bar.accent", { "--share": left / 10 }));
  const { left, dishes } = reply.leftovers;
  return h(
    "div.card.leftovers",
    marked(reply),
    h("div.stack", h("div.row", h("h4", "The whole meal"), amount(left)), h("ol.stack", dishes.map(dish)), h("p.faint", "10 is untouched, and 0 is all gone.")),
  );
}
