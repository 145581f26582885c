import { h, list } from "../dom.js";

/** A paragraph of a reply, in which lines that begin with a dash are a list. */
export function prose(text) {
  const runs = text.split(/((?:^- .*\n?)+)/m).filter((run) => run.trim());
  const items = (run) => run.trimEnd().split("\n").map((line) => line.slice(2));
  return h("div.prose", runs.map((run) => (run.startsWith("- ") ? list("", items(run)) : run.trim().split("\n").map((line) => h("p", line)))));
}
