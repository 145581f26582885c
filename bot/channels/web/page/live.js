// The plan, the list, the board, the diary, health and the profile as they now stand. Whatever shows one is kept up to date.

import { h, refill } from "./dom.js";

const NAMES = ["plan", "shopping", "decision", "diary", "health", "profile"];

export class Live {
  #replies = new Map();
  #stale = new Set(NAMES);
  #asking = new Set();
  #shown = new Set();

  constructor(glance) {
    this.glance = glance;
  }

  /** A node that `draw` fills from a reply, now and whenever that changes. */
  show(name, draw) {
    const shown = { name, draw, node: h("div.live") };
    this.#shown.add(shown);
    this.#draw(shown);
    queueMicrotask(() => this.#refresh());
    return shown.node;
  }

  take(reply) {
    if (reply.plan?.whole) this.#set("plan", reply);
    if (reply.shopping) this.#set("shopping", reply);
    if (reply.decision && reply.meals) this.#set("decision", reply);
    if (reply.facts) this.#set("profile", reply);
  }

  /** A tick leaves no entry. In a room, another's message makes nobody ask again for what it cannot have changed. */
  follow(entries, { isFirst, isShared }) {
    if (!entries.length) this.#stale.add("shopping");
    for (const { reply, own } of entries) {
      (own || !isShared ? NAMES : reply.plan ? ["shopping"] : []).forEach((name) => this.#stale.add(name));
      this.take(reply);
    }
    if (isFirst) this.#stale = new Set(NAMES);
    queueMicrotask(() => this.#refresh());
  }

  retry(name) {
    this.#stale.add(name);
    this.#refresh();
  }

  #set(name, reply) {
    this.#replies.set(name, reply);
    this.#stale.delete(name);
    [...this.#shown].filter((each) => each.name === name).forEach((each) => this.#draw(each));
  }

  #draw({ name, draw, node }) {
    refill(node, this.#replies.has(name) ? draw(this.#replies.get(name)) : h("p.faint", "Loading…"));
  }

  #refresh() {
    for (const shown of this.#shown) {
      if (!shown.node.isConnected) this.#shown.delete(shown);
      else if (this.#stale.has(shown.name) && !this.#asking.has(shown.name)) this.#ask(shown.name);
    }
  }

  /** If it cannot be had, it is asked for again when the feed is back. */
  async #ask(name) {
    this.#asking.add(name);
    this.#stale.delete(name);
    const reply = await this.glance({ kind: "look", at: name }).catch((error) => error.reply);
    this.#asking.delete(name);
    if (this.#stale.has(name)) this.#refresh();
    else if (reply && (!reply.error || !this.#replies.has(name))) this.#set(name, reply);
  }
}
