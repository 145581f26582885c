// What a person can change about their profile, beside taking a fact back. It all goes through the chat, and is read back.

import { button, h } from "../dom.js";

const OPENINGS = { "An allergy": "I'm allergic to", "A diet": "My diet is", "A dislike": "I don't like", "A liking": "I love", "A condition": "I have been diagnosed with", "A medicine": "I take" };
const DIAL = ["Taste alone", "Mostly taste", "Both alike", "Mostly health", "Health above all"];

export function account(chat) {
  const saying = (classes, text) => button(classes, () => chat.say(text), text);
  return [
    adding(chat),
    h("div.card", h("h3", "Taste or health?"), chat.live.show("profile", ({ profile }) => profile && dial(profile.dial, chat))),
    h(
      "div.card",
      h("h3", "Your data"),
      h("p.faint", "Only this browser opens your profile, until you link another or keep a recovery code."),
      h("div.chips", ["Link another app or device", "Give me a recovery code", "Where am I signed in?", "Export my data"].map((text) => saying(".chip", text)), saying(".chip.danger", "Delete my data")),
    ),
  ];
}

function adding(chat) {
  const kind = h("select", { "aria-label": "Kind" }, Object.entries(OPENINGS).map(([label, value]) => h("option", { value }, label)));
  const what = h("input", { required: true, maxlength: 200, "aria-label": "What to add", placeholder: "peanuts" });
  function onsubmit(event) {
    event.preventDefault();
    chat.say(`${kind.value} ${what.value}`);
    what.value = "";
  }
  return h("form.card", { onsubmit }, h("h3", "Add something"), h("div.adding", kind, what, h("button.solid", "Add")));
}

function dial(step, chat) {
  const choice = (label, place) =>
    button(".chip", () => chat.tap({ kind: "dial", to: place + 1 }, label), { "aria-pressed": `${step === place + 1}`, "data-key": label }, label);
  return h("div.chips", DIAL.map(choice));
}
