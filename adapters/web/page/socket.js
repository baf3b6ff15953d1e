// The connection to the bot. It comes back by itself, and a tap that was not answered is sent again under its own id.

import { byId } from "./dom.js";
import { say, setup } from "./words.js";

const ANSWER_WITHIN = 6000; // milliseconds; a phone's connection can die without closing

export class Connection {
  #socket = null;
  #unanswered = new Map();
  #wait = 0;
  #retry = null;
  #ready = false;

  // `hello` gives the first message, and `on` has a function for each type that the bot sends.
  constructor(hello, on) {
    Object.assign(this, { hello, on });
    this.#open();
    const wake = () => !document.hidden && this.#retry && this.#open();
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  // Gives the answer.
  send(command) {
    const same = [...this.#unanswered.values()].find((each) => each.tap.command === command);
    if (same) return new Promise(() => {}); // a double tap
    const tap = { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), command };
    return new Promise((answered) => {
      this.#unanswered.set(tap.id, { tap, answered });
      if (this.#ready) this.#say(tap);
    });
  }

  #say(tap) {
    const socket = this.#socket;
    socket.send(JSON.stringify(tap));
    setTimeout(() => this.#unanswered.has(tap.id) && this.#socket === socket && this.#lost(), ANSWER_WITHIN);
  }

  #open() {
    clearTimeout(this.#retry);
    this.#retry = null;
    const socket = (this.#socket = new WebSocket(new URL(setup.socket, location.href).href.replace(/^http/, "ws")));
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  #drop() {
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#ready = false;
  }

  #lost(why = "page-connecting") {
    this.#drop();
    byId("connection").textContent = say(why);
    this.#retry = setTimeout(() => this.#open(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(this.#wait * 2 + 250, 5000);
  }

  #heard(message) {
    this.on[message.type]?.(message);
    if (message.type === "welcome") {
      this.#ready = true;
      for (const { tap } of this.#unanswered.values()) this.#say(tap);
    } else if (message.type === "answer") {
      this.#unanswered.get(message.id)?.answered(message);
      this.#unanswered.delete(message.id);
    } else if (message.type === "store-away") {
      this.#lost("page-store-away");
    } else {
      this.#wait = 0;
      byId("connection").textContent = "";
      if (message.type === "turned-away") this.#drop();
    }
  }
}
