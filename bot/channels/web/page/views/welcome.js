import { button, h, icon } from "../dom.js";

const FIRST_MESSAGES = [
  ["clock", "Dinner in under 25 minutes"],
  ["energy", "Something cosy with lentils"],
  ["plan", "Plan my week"],
  ["shopping", "What can I make with eggs and spinach?"],
  ["health", "I'd like to enter lab results"],
  ["star", "Learn my taste"],
];

export function welcome(chat) {
  const offer = ([picture, text]) => button(".offer", () => chat.say(text), icon(picture), text);
  return h(
    "div.welcome",
    h("img", { src: "page/ladle.svg", alt: "", width: 64, height: 64 }),
    h("h2", "What shall we eat?"),
    h("p", "Tell me what you feel like, how long you have, and anything you can't eat."),
    h("div.offers", FIRST_MESSAGES.map(offer)),
  );
}
