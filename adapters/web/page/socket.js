// The connection to the bot. It comes back by itself, and what was not answered is sent again under its own id.

/** @import { Answer, Ask, FromBot, FromPage, Hello, Tap } from "./wire.js" */

const ANSWER_WITHIN = 8000; // milliseconds; a phone's connection can die without closing

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, { message: Tap | Ask, answered: (answer: Answer) => void }>} */
  #unanswered = new Map();
  #ready = false;
  #wait = 0;
  #retry = 0;
  #ended = new AbortController();

  /**
   * @param {string} path
   * @param {() => Hello} hello
   * @param {(message: FromBot) => void} heard
   * @param {(why: string | null) => void} troubled
   */
  constructor(path, hello, heard, troubled) {
    this.address = new URL(path, document.baseURI).href.replace(/^http/, "ws");
    this.hello = hello;
    this.heard = heard;
    this.troubled = troubled;
    const wake = () => !document.hidden && !this.#socket && this.open();
    addEventListener("online", wake, { signal: this.#ended.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.#ended.signal });
    this.open();
  }

  open() {
    this.#drop();
    const socket = new WebSocket(this.address);
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose("connecting");
    this.#socket = socket;
  }

  end() {
    this.#ended.abort();
    this.#drop();
  }

  /** @param {FromPage} message It is lost if there is no connection. */
  tell(message) {
    if (this.#ready) this.#socket?.send(JSON.stringify(message));
  }

  /**
   * @param {Tap | Ask} message
   * @returns {Promise<Answer>}
   */
  request(message) {
    return new Promise((answered) => {
      this.#unanswered.set(message.id, { message, answered });
      this.#send(message);
    });
  }

  /** @param {Tap | Ask} message */
  #send(message) {
    if (!this.#ready) return;
    this.tell(message);
    if (message.type === "ask" && message.question.about !== "retry") return; // a review may well take longer
    const socket = this.#socket;
    const check = () => this.#unanswered.has(message.id) && this.#socket === socket && this.#lose("connecting");
    setTimeout(check, ANSWER_WITHIN);
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#ready = false;
  }

  /** @param {string} why */
  #lose(why) {
    this.#drop();
    this.troubled(why);
    this.#retry = setTimeout(() => this.open(), this.#wait * (1 + Math.random()));
    this.#wait = Math.min(this.#wait * 2 + 250, 4000);
  }

  /** @param {FromBot} message */
  #hear(message) {
    if (message.type === "later") return this.#lose(message.why);
    if (message.type === "turned-away") this.end();
    if (message.type === "welcome") {
      this.#ready = true;
      for (const each of this.#unanswered.values()) this.#send(each.message);
    } else if (message.type === "answer") {
      this.#unanswered.get(message.id)?.answered(message);
      this.#unanswered.delete(message.id);
    } else if (this.#wait) {
      this.#wait = 0;
      this.troubled(null);
    }
    this.heard(message);
  }
}
