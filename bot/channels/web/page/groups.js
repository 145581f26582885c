// Making a group, inviting people to it, joining it and leaving it.

import { ask, causeOf, dialog, field } from "./dialogs.js";
import { button, h, list } from "./dom.js";
import { now } from "./formats.js";
import { newId, recall, remember } from "./memory.js";
import { post } from "./server.js";
import { code } from "./views/files.js";

const ownName = () => field("Your name in it", "name", { value: recall("name"), autocomplete: "given-name" });
const goTo = (room) => (location.hash = `room=${room}`);

function entering(path, fields) {
  const id = newId();
  return async (typed) => {
    const { room } = await post(path, { id, at: now(), ...fields, ...typed });
    remember("name", typed.name);
    goTo(room);
  };
}

export function found() {
  const about = h("p", "Decide what to eat together. What each of you tells me in private counts there, and is never repeated.");
  ask("New group", [about, field("The group's name", "title", { placeholder: "Family" }), ownName()], "Start the group", entering("groups"));
}

export async function join(invitation) {
  try {
    const { title, room } = await post("groups/preview", { code: invitation });
    if (room) return goTo(room);
    const about = h("p", "Its members will see what you write there. What you tell me in private counts for its meals, and is never repeated.");
    ask(`Join ${title}`, [about, ownName()], "Join", entering("groups/join", { code: invitation }));
  } catch (error) {
    dialog("That link doesn't work", h("p.stack", causeOf(error)));
  }
}

export async function invite(chat) {
  const { room } = chat;
  const content = h("div.stack", { "aria-live": "polite" });
  const tell = (text) => content.replaceChildren(h("p", text));
  const cancel = () => post("groups/uninvite", { room }).then(() => "No link to this group works any more.", causeOf).then(tell);
  const members = h("div.stack");
  const node = dialog("Invite people", [content, members]);
  const member = ({ name, removal }) =>
    h("div.row", name, removal && button(".link", () => remove(chat, name, removal, node), { "aria-label": `Remove ${name}` }, "Remove"));
  post("groups/members", { room }).then((all) => members.append(h("h3", "Members"), list(".members", all.map(member))), causeOf);
  try {
    const link = new URL(`./#join=${(await post("groups/invite", { room })).code}`, location.href);
    tell("Anyone with this link can join for a week. They see only what is said after they come.");
    content.append(code(link.href), button(".link", cancel, "Cancel all links to this group"));
  } catch (error) {
    tell(causeOf(error));
  }
}

function remove(chat, name, tap, invitation) {
  const about = h("p", `${name}'s allergies and other needs will no longer count for its meals, nor those of anyone they brought. All links to this group will stop working.`);
  ask(`Remove ${name}?`, about, "Remove", () => {
    chat.tap(tap, `Take ${name} out of the group`);
    invitation.close();
  });
}

export function leave(chat) {
  const about = h("p", "Your needs will no longer count for its meals, and you'll need a link to come back.");
  ask("Leave the group?", about, "Leave", () => chat.tap({ kind: "leave" }, "I'm leaving the group"));
}
