import { h, svg } from "../dom.js";
import { day, exact } from "../formats.js";
import { usual } from "./labs.js";

const HEIGHT = 170;
const [TOP, BOTTOM] = [12, 146];
const MOST_DOTS = 40;

/** Lengths across are in per cent, so that it fits any width and its text keeps its size. */
export function chart({ kind, title, unit, points, low, high, summary }) {
  const values = points.map(({ value }) => value);
  const marks = ticks([...values, low, high, kind === "bars" ? 0 : null].filter((value) => value != null));
  const times = points.map(({ date }) => Date.parse(date));
  const span = times.at(-1) - times[0];
  const least = Math.min(...times.slice(1).map((time, place) => time - times[place]));
  const step = kind === "bars" ? Math.min(25, 100 / (span / least + 1)) : 4; // a day that is missing leaves a gap
  const across = (place) => step / 2 + (100 - step) * ((times[place] - times[0]) / span || 0);
  const down = (value) => BOTTOM - ((BOTTOM - TOP) * (value - marks[0])) / (marks.at(-1) - marks[0]);
  const tip = (place) => svg("title", `${day(points[place].date)}: ${exact(values[place])} ${unit}`);

  const bar = (value, place) => svg("rect.mark", { x: `${across(place) - step * 0.35}%`, width: `${step * 0.7}%`, y: down(value), height: BOTTOM - down(value), rx: 3 }, tip(place));
  const dot = (value, place) => (points.length <= MOST_DOTS || place === points.length - 1) && svg("circle.mark", { cx: `${across(place)}%`, cy: down(value), r: 4 }, tip(place));
  const line = () => svg("svg", { viewBox: `0 0 100 ${HEIGHT}`, preserveAspectRatio: "none" }, svg("polyline", { points: values.map((value, place) => `${across(place)},${down(value)}`).join(" ") }));
  const [top, bottom] = [down(high ?? marks.at(-1)), down(low ?? marks[0])];
  const range = usual({ low, high });

  return h(
    "figure.card.chart",
    h("figcaption.row", h("strong", title), h("span.faint", [unit, range].filter(Boolean).join(" · "))),
    svg(
      "svg",
      { height: HEIGHT, role: "img", "aria-label": summary },
      range && svg("rect.band", { width: "100%", y: top - 1, height: bottom - top + 2, "data-thin": top === bottom }),
      marks.map((mark) => [svg("line", { x2: "100%", y1: down(mark), y2: down(mark) }), svg("text", { x: -6, y: down(mark) + 4, "text-anchor": "end" }, exact(mark))]),
      kind === "bars" ? values.map(bar) : [line(), values.map(dot)],
      svg("text", { y: HEIGHT - 4 }, day(points[0].date, { dateStyle: "medium" })),
      svg("text", { x: "100%", y: HEIGHT - 4, "text-anchor": "end" }, day(points.at(-1).date, { dateStyle: "medium" })),
    ),
  );
}

/** About four round figures that span the values. */
function ticks(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) / 10 || 1) / 3;
  const step = [1, 2, 5, 10].map((times) => times * 10 ** Math.floor(Math.log10(rough))).find((each) => each >= rough);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(2, Math.ceil(most / step) - first + 1) }, (_, place) => (first + place) * step);
}
