import { button, h } from "../dom.js";

const FIRST_MESSAGES = [
  ["⏱️", "Dinner in under 25 minutes"],
  ["🍲", "Something cosy with lentils"],
  ["🗓️", "Plan my week"],
  ["🥚", "What can I make with eggs and spinach?"],
  ["🩺", "I'd like to enter lab results"],
  ["⭐", "Learn my taste"],
];

export function welcome(chat) {
  const offer = ([picture, text]) => button(".offer", () => chat.say(text), h("span", { "aria-hidden": "true" }, picture), text);
  return h(
    "div.welcome",
    h("img", { src: "page/ladle.svg", alt: "", width: 64, height: 64 }),
    h("h2", "What shall we eat?"),
    h("p", "Tell me what you feel like, how long you have, and anything you can't eat."),
    h("div.offers", FIRST_MESSAGES.map(offer)),
  );
}
