// Telling of what happens in the chat to someone who cannot see it: by a screen reader, or over a panel on a phone.

import { button, byId, h, refill } from "./dom.js";
import { bringUpChat, isChatHidden } from "./panels.js";

const SHOWN_MILLISECONDS = 8000;

const timers = new Map();

/** Without a reply, the message is on its way. A reply's text is complete by itself, so that is what is read out. */
export function announce({ own, speaker, text, reply }, chat) {
  if (reply) briefly(byId("announcer"), !own && h("p", `${speaker}: ${text}`), h("p", reply.text));
  if (own && reply && needsReading(reply)) {
    bringUpChat();
    refill(byId("toast"));
  } else if (isChatHidden()) {
    const undo = own && reply?.buttons?.find(({ label }) => label === "Undo");
    toast(!own ? `${speaker}: ${text}` : (reply?.text ?? `${text}…`), undo && button(".chip", () => chat.tap(undo.tap, undo.label), undo.label));
  }
}

export const toast = (text, action) => briefly(byId("toast"), h("p", text.split("\n\n")[0]), action);

function needsReading({ urgent, code, export: exported, files, understood, buttons = [] }) {
  return urgent || code || exported || files || !understood || buttons.some(({ label }) => label === "Yes");
}

function briefly(node, ...content) {
  refill(node, content);
  clearTimeout(timers.get(node));
  timers.set(node, setTimeout(() => refill(node), SHOWN_MILLISECONDS));
}
