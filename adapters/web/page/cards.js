// A face is [card, points, whether it can take], as in ["9H", 10, false].

import { el } from "./dom.js";
import { say } from "./words.js";

// Drawn, since each phone has its own idea of a suit's emoji.
const SUITS = {
  S: "M50 2C36 24 6 40 6 62c0 20 26 26 39 9-1 12-5 20-12 27h34c-7-7-11-15-12-27 13 17 39 11 39-9C94 40 64 24 50 2z",
  H: "M50 96C36 72 4 56 4 30 4 2 42-4 50 26 58-4 96 2 96 30c0 26-32 42-46 66z",
  D: "M50 0c11 19 24 35 40 50-16 15-29 31-40 50C39 81 26 65 10 50 26 35 39 19 50 0z",
  C: "M36 42a22 22 0 1 1 28 0 22 22 0 1 1-10 30c1 11 5 19 13 26H33c8-7 12-15 13-26a22 22 0 1 1-10-30z",
};

const rankOf = (card) => (card[0] === "T" ? "10" : card[0]);

export function nameOf([card, points]) {
  const name = say(`page-card-${card[1]}`, { n: rankOf(card) });
  return points ? `${name}, ${say("page-points", { n: points })}` : name;
}

export function drawCard(face) {
  const [card, points] = face;
  const classes = { red: "HD".includes(card[1]), scores: points > 0 };
  return el(
    "span.card",
    { classes, role: "img", "aria-label": nameOf(face), "data-card": card },
    el("span", {}, rankOf(card)),
    suit(card[1]),
    points > 0 && el("span.worth", {}, say("worth", { n: points })),
  );
}

function suit(letter) {
  const [svg, path] = ["svg", "path"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
  svg.setAttribute("viewBox", "0 0 100 100");
  path.setAttribute("d", SUITS[letter]);
  svg.append(path);
  return svg;
}

// A card that a sentence names gets a white ground, without which a black suit is lost on the felt.
export function withChips(text) {
  return text.split(/([♠♥♦♣]\ufe0f(?:10|[2-9AJQK]))/).map((part, at) => (at % 2 ? el("span.chip", {}, part) : part));
}
