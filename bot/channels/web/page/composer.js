// The box that people write in, and the files that go with it.

import { button, byId, h, icon, refill } from "./dom.js";
import { preview } from "./views/leftovers.js";

const text = byId("text");

/** Each chat has its own draft, so that what was begun in private is never sent to a group. */
export function setUpComposer(send) {
  const drafts = new Map();
  let [room, files] = [null, []];

  function attach(chosen) {
    files = chosen;
    const remove = (file) => () => (attach(files.filter((each) => each !== file)), text.focus());
    const chip = (file) => h("li", button(".chip", remove(file), { "aria-label": `Remove ${file.name}` }, preview(file), icon("close")));
    refill(byId("attached"), files.map(chip));
  }

  function add(event, more) {
    if (!more.length) return;
    event.preventDefault();
    attach([...files, ...more]);
    text.focus();
  }

  function submit(event) {
    event.preventDefault();
    if (text.value.trim() || files.length) send(text.value.trim(), files);
    text.value = "";
    attach([]);
  }

  function turnTo(next) {
    drafts.set(room, { words: text.value, files });
    const draft = drafts.get((room = next));
    Object.assign(text, { value: draft?.words ?? "", disabled: false });
    attach(draft?.files ?? []);
    byId("shoot").hidden = Boolean(room); // photos are looked at only in private
  }

  byId("composer").onsubmit = submit;
  for (const [opener, picker] of [["attach", "files"], ["shoot", "camera"]].map((ids) => ids.map(byId))) {
    opener.onclick = () => picker.click();
    picker.onchange = (event) => (add(event, picker.files), (picker.value = ""));
  }
  text.onpaste = (event) => event.clipboardData.getData("text/plain") || add(event, event.clipboardData.files);
  text.addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event));
  addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => add(event, event.dataTransfer.files));
  return { turnTo };
}
