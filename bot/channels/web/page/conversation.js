// One chat, private or a room's: its exchanges, from the server's feed and from the outbox.

import { now } from "./formats.js";
import { Live } from "./live.js";
import { Refusal, openFeed, openSession, pause, post } from "./server.js";

const NOT_A_MEMBER = 4403;

/** Events: "change", "reply" (a new one), "tap", "groups", "connection" and "shut" (they may not read it). */
export class Conversation extends EventTarget {
  /** Each is { id, key, own, speaker, text, files, attached, reply, progress }. One with no id is not stored, or not yet. */
  exchanges = [];
  hasEarlier = false;
  isLoaded = false;
  live = new Live((tap) => this.glance(tap));
  /** By recipe, the servings that it has been scaled to. */
  servings = new Map();
  #socket = null;
  #closed = false;

  constructor(room, outbox) {
    super();
    Object.assign(this, { room, outbox });
    this.#waiting().forEach((letter) => this.#show(letter));
    this.#follow();
  }

  say(text, files = []) {
    this.#show(this.outbox.send({ text, room: this.room }, text, files));
  }

  /** Without a label, it is not shown. */
  tap(tap, label = null) {
    this.#show(this.outbox.send({ tap, room: this.room }, label));
    if (label) this.#tell("tap", label);
  }

  glance(tap) {
    return post("messages", { text: "", tap, room: this.room, at: now() });
  }

  /** The taps that are not yet answered. */
  tapped(kind) {
    return this.#waiting().flatMap(({ message }) => (message.tap?.kind === kind ? [message.tap] : []));
  }

  /** What this chat shows of their ratings, and of their name in a room. */
  starsFor = (id) => this.exchanges.flatMap((each) => (each.own && each.reply?.rated) || []).findLast((each) => each.id === id && !each.who)?.stars ?? 0;
  ownName = () => this.exchanges.findLast((each) => each.own && each.speaker)?.speaker;

  progress(letter, progress) {
    this.#update(letter.message.id, { progress });
  }

  answer(letter, reply) {
    this.live.take(reply);
    if (letter.label === null && !reply.error) return;
    const stored = this.#find(letter.message.id)?.id;
    const after = Math.max(0, ...this.exchanges.map((each) => each.id ?? 0));
    const exchange = this.#update(letter.message.id, { own: true, reply, after, unsent: reply.error && !stored && letter.message.text });
    this.#tell("reply", exchange);
  }

  async loadEarlier() {
    const page = await post("history", { room: this.room, before: this.exchanges.find((each) => each.id).id });
    this.hasEarlier = page.more;
    page.entries.forEach((entry) => this.#store(entry));
    this.#changed();
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  async #follow() {
    for (let failures = 0; !this.#closed; failures++) {
      const socket = (this.#socket = openFeed(this.room));
      let isFirst = true;
      socket.onmessage = ({ data }) => {
        this.#takePage(JSON.parse(data), isFirst);
        [isFirst, failures] = [false, 0];
      };
      const { code } = await new Promise((resolve) => (socket.onclose = resolve));
      if (this.#closed) return;
      if (code === NOT_A_MEMBER) return this.#tell("shut");
      if (failures) this.#tell("connection", false);
      await pause(failures);
      await openSession().catch((error) => error instanceof Refusal && error.status === 403 && this.#tell("shut", error));
    }
  }

  #takePage({ ids, entries, more, groups }, isFirst) {
    const joins = this.exchanges.some((each) => each.id === ids[0]);
    const isGone = ({ id }) => id && !ids.includes(id) && !(more && joins && id < ids[0]);
    const news = entries.filter((entry) => !this.exchanges.some((each) => each.id === entry.id));
    this.exchanges = this.exchanges.filter((each) => !isGone(each));
    if (!this.exchanges.some((each) => each.id < ids[0])) this.hasEarlier = more;
    for (const { id, reply } of this.room ? entries : []) {
      const shown = this.exchanges.find((each) => each.id === id); // which may name someone who has since been deleted
      if (shown && shown.reply.text !== reply.text) shown.reply = reply;
    }
    const stored = news.map((entry) => this.#store(entry));
    this.live.follow(news, { isFirst, isShared: Boolean(this.room) });
    this.#tell("connection", true);
    this.#tell("groups", groups);
    const wasLoaded = this.isLoaded;
    this.isLoaded = true;
    this.#changed();
    if (wasLoaded) stored.filter((each) => !each.own).forEach((each) => this.#tell("reply", each));
  }

  #store(entry) {
    const key = entry.message_id ?? `entry ${entry.id}`;
    const known = this.#find(key) ?? this.exchanges[this.exchanges.push({ key }) - 1];
    const reply = (known.reply && !known.reply.error ? known.reply : this.outbox.unstored.get(key)) ?? entry.reply;
    return Object.assign(known, entry, { reply, unsent: null });
  }

  #show(letter) {
    if (letter.label !== null) this.#update(letter.message.id, { own: true, text: letter.label, files: letter.names, attached: this.outbox.filesOf(letter) });
  }

  #update(key, fields) {
    if (!this.#find(key) && fields.own) this.exchanges.push({ key });
    const exchange = Object.assign(this.#find(key) ?? {}, fields);
    this.#changed();
    return exchange;
  }

  #changed() {
    const place = (each) => each.id ?? (each.reply ? each.after + 0.5 : Number.MAX_SAFE_INTEGER);
    this.exchanges.sort((one, other) => place(one) - place(other));
    this.#tell("change");
  }

  #find = (key) => this.exchanges.find((each) => each.key === key);
  #waiting = () => this.outbox.letters.filter(({ message }) => message.room === this.room);
  #tell = (name, detail) => this.#closed || this.dispatchEvent(new CustomEvent(name, { detail }));
}
