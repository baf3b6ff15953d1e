// The table in play, and the reader's hand.

import { drawCard, nameOf, withChips } from "./cards.js";
import { el, unseen } from "./dom.js";
import { say } from "./words.js";

// `buttons` are those that stand for a card: each is drawn as that card, in the hand or on the table.
export function drawFelt(picture, buttons, onTurn, tap) {
  const tappable = (face) => {
    const button = buttons.find((each) => each.face[0] === face[0]);
    return button ? cardButton(face, button, onTurn, tap) : drawCard(face);
  };
  const spread = (faces, classes) => el("ul.spread", { classes }, faces.map((face) => el("li", {}, tappable(face))));
  const { table, hand } = picture;
  return [
    places(picture),
    el("div.strip", {}, lastTurn(picture.last), stock(picture.stock)),
    el(
      "section",
      {},
      el("h3", {}, say("heading-table")),
      table.length ? spread(table, { open: true, many: table.length > 6 }) : el("p.spread.open", {}, say("table-empty")),
    ),
    hand?.length > 0 && el("section.hand", {}, el("h3", {}, say("heading-hand")), spread(hand, { many: hand.length > 12 })),
  ];
}

function cardButton(face, button, onTurn, tap) {
  const attributes = {
    classes: { takes: button.main },
    "aria-label": button.caption ? `${nameOf(face)}, ${button.caption}` : button.main ? button.label : nameOf(face),
    "aria-disabled": String(!onTurn),
    "data-key": face[0],
    click: () => tap(button.command),
  };
  const inHand = button.command.startsWith("play ");
  return el("button.tap", attributes, drawCard(face), inHand && el("span.caption", {}, withChips(button.caption)));
}

function places({ places, par }) {
  const classes = { narrow: places.length === 3 || places.length > 4 };
  return el(
    "ul.places",
    { classes, "aria-label": say("page-players") },
    places.map(([name, points, onTurn, away]) => {
      const bar = el("span.bar");
      bar.style.setProperty("--share", `${(points / par) * 66.7}%`);
      return el(
        "li.place",
        { classes: { "on-turn": onTurn } },
        el("span.name", {}, el("bdi", {}, away ? say("picture-away", { name }) : name)),
        el("span", { "aria-hidden": "true" }, el("b", {}, String(points)), el("small", {}, `/${par}`)),
        unseen([say("page-points", { n: points }), say("page-par", { n: par }), onTurn ? say("page-on-turn") : ""].join(" ")),
        bar,
      );
    }),
  );
}

function lastTurn(last) {
  if (!last) return el("section", {}, el("h3", { "aria-hidden": "true" }, "\u00a0"), el("p.last", {}, say("picture-dealt")));
  const [name, played, turned] = last;
  const step = (verb, [card, takes]) =>
    card && [el(`span.${verb}`, {}, say(`picture-${verb}`)), drawCard(card), takes && [say("picture-takes"), drawCard(takes)]];
  return el(
    "section",
    {},
    el("h3", {}, say("picture-last", { name: `\u2068${name}\u2069` })),
    el("p.last", {}, step("played", played), step("turned", turned)),
  );
}

function stock(count) {
  const back = el("span.card.back", { role: "img", "aria-label": say("page-stock", { n: count }) }, String(count));
  return el("section", {}, el("h3", {}, say("picture-stock")), back);
}
