// Putting screens on the page, the moves that led to each one first.

import { withChips } from "./cards.js";
import { byId, el } from "./dom.js";
import { drawPanel, isTable } from "./panels.js";
import { say, speak } from "./words.js";

const OWN_MOVE = 450; // milliseconds that a move stays in view
const OTHERS_MOVE = 750;
const SETTLING = 350; // after the cards have moved, a tap on one is the second half of a double tap
const still = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  #screen = null;
  #frames = [];
  #timer = null;
  #hand = [];
  #settling = null;
  #proposal = "";

  // `below` gives what the page adds under a screen.
  constructor(tap, below) {
    // While moves are being shown the cards on the page are not the table as it is, so a tap only skips ahead.
    this.tap = (command) => (this.#timer ? this.#skip() : tap(command));
    this.below = below;
    byId("main").addEventListener("click", () => this.#timer && this.#skip());
  }

  show(screen) {
    speak(screen.language);
    this.#screen = screen;
    announce(screen.frames.map((frame) => frame.line));
    if (screen.news.length) toast(screen.news.join("\n"));
    this.#frames = document.hidden || still.matches ? [] : [...this.#frames, ...screen.frames].slice(-12);
    if (!this.#timer) this.#next();
  }

  #skip() {
    clearTimeout(this.#timer);
    this.#frames = [];
    this.#next();
  }

  #next() {
    const frame = this.#frames.shift();
    const main = this.#screen.panels.at(-1);
    // The screen itself stands for the last move, unless the round has ended or the next card is already out.
    const shownByScreen = isTable(main) && JSON.stringify(frame?.picture.last) === JSON.stringify(main.picture.last);
    this.#timer = null;
    if (!frame || (!this.#frames.length && shownByScreen)) return this.#settle();
    const out = frame.picture.last.slice(1).flat().map(([card]) => card);
    this.#hand = (this.#hand.length || !isTable(main) ? this.#hand : (main.picture.hand ?? [])).filter(([card]) => !out.includes(card));
    const buttons = this.#hand.map((face) => ({ face, command: "play ", caption: "", main: false }));
    const picture = { ...frame.picture, hand: this.#hand };
    byId("title").parentElement.classList.remove("turn");
    const [mover] = frame.picture.last; // whose seat is lit, so the name need not crowd the move out
    byId("title").replaceChildren(...withChips(frame.line.replace("└ ", "").replace(mover, "").replace(/^[\s\u2068\u2069]+/, "")));
    redraw(drawPanel({ tone: "plain", sections: [], buttons: [buttons], picture }, () => {}));
    this.#timer = setTimeout(() => this.#next(), (frame.own ? OWN_MOVE : OTHERS_MOVE) * (this.#frames.length || isTable(main) ? 1 : 2));
  }

  #settle() {
    const { panels } = this.#screen;
    const main = panels.at(-1);
    const lead = panels.find((panel) => panel.tone === "result") ?? main;
    const title = lead.title || say("page-title");
    if (document.title !== title) announce([title]);
    const asked = panels.find((panel) => panel !== main && panel !== lead);
    const proposal = asked ? [asked.title, ...asked.sections[0].lines].join(" ") : "";
    const isNew = proposal && proposal !== this.#proposal;
    if (isNew) announce([proposal]);
    if (isNew || isTable(main) !== this.wasTable) scrollTo(0, 0);
    this.#proposal = proposal;
    byId("main").classList.add("settling");
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => byId("main").classList.remove("settling"), SETTLING);
    this.wasTable = isTable(main);
    this.#hand = main.picture?.hand ?? [];
    document.title = byId("title").textContent = title;
    byId("title").parentElement.classList.toggle("turn", main.tone === "turn");
    byId("menu").textContent = say("page-menu");
    const drawn = panels.map((panel) => {
      const element = drawPanel(panel, this.tap, { titled: panel !== lead });
      element.classList.toggle("boxed", !isTable(panel));
      element.classList.toggle("urgent", panel !== main && panel !== lead);
      return element;
    });
    // What the game waits for stays in reach, however much is above it.
    const awaited = lead !== main ? "[data-key=deal], [data-key=join]" : isTable(main) && "[data-key='redeal no'], [data-key=join]";
    const again = awaited && drawn.at(-1).querySelector(awaited)?.parentElement;
    if (again) again.classList.add("in-reach");
    redraw(...drawn, ...this.below(this.#screen), ...(again ? [again] : []));
  }
}

// Cards slide from where they were, and the keyboard keeps its place.
function redraw(...elements) {
  const main = byId("main");
  const cards = () => [...main.querySelectorAll("[data-card]")];
  const were = new Map(cards().map((card) => [card.dataset.card, card.getBoundingClientRect()]));
  const focused = main.contains(document.activeElement) ? document.activeElement : null;
  const place = [...main.querySelectorAll(".hand button")].indexOf(focused);
  main.replaceChildren(...elements);
  if (focused) {
    const hand = [...main.querySelectorAll(".hand button")];
    const same = [...main.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused.dataset.key);
    const near = hand[Math.max(0, Math.min(place, hand.length - 1))];
    (same ?? near ?? main.querySelector("button.takes, button.main") ?? byId("title")).focus({ preventScroll: true });
  }
  if (still.matches || !main.querySelector(".strip")) return;
  const stock = main.querySelector(".back").getBoundingClientRect();
  for (const card of cards()) {
    const now = card.getBoundingClientRect();
    const was = were.get(card.dataset.card) ?? (card.closest(".last") && !card.matches(".played + *") ? stock : null);
    const from = was && `translate(${was.x - now.x}px, ${was.y - now.y}px) scale(${was.width / now.width})`;
    const start = from ? { transform: from, transformOrigin: "0 0" } : { opacity: 0 };
    card.animate([start, { transformOrigin: "0 0" }], { duration: 300, easing: "ease-out" });
  }
}

function announce(lines) {
  const log = byId("spoken");
  log.append(...lines.map((line) => el("p", {}, line)));
  while (log.children.length > 30) log.firstChild.remove();
}

let fading;

export function toast(text) {
  byId("toast").replaceChildren(...withChips(text));
  byId("toast").onclick = () => byId("toast").replaceChildren();
  clearTimeout(fading);
  fading = setTimeout(() => (byId("toast").textContent = ""), 2500 + 60 * text.length);
}
