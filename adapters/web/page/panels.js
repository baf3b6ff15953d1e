// A panel, as the bot sends it: a title, sections, groups of buttons, a footer and perhaps a picture.

import { drawCard, withChips } from "./cards.js";
import { el } from "./dom.js";
import { drawFelt } from "./felt.js";

export const isTable = (panel) => panel.picture?.kind === "table";

export function drawPanel(panel, tap, { links = [], titled = true, id } = {}) {
  const table = isTable(panel);
  const pictured = table || panel.image;
  const sections = panel.sections.filter((section) => !(pictured && section.pictured));
  const onCards = table ? panel.buttons.flat().filter((button) => button.face) : [];
  const groups = panel.buttons.map((group) => group.filter((button) => !button.command.startsWith("play ")));
  const described = panel.sections.filter((section) => section.pictured).flatMap((each) => [each.heading, ...each.lines]);
  // At the table, what to do now comes before the account of what has been done.
  const [before, after] = table ? [false, true].map((past) => sections.filter((each) => !!each.heading === past)) : [sections, []];
  return el(
    "section.panel",
    { classes: { [panel.tone]: true } },
    titled && !!panel.title && el("h2", { id, tabindex: "-1" }, panel.title),
    table && drawFelt(panel.picture, onCards, panel.tone === "turn", tap),
    !!panel.image && el("img", { src: panel.image, alt: described.join(" ") }),
    before.map((section) => drawSection(section)),
    links.length > 0 && el("div.buttons", {}, links.map(([label, href]) => el("a.button.main", { href, download: "" }, label))),
    groups.filter((group) => group.length).map((group) => el("div.buttons", {}, group.map((each) => drawButton(each, tap)))),
    after.map((section) => drawSection(section, { latest: true })),
    !!panel.footer && el("p.footer", {}, panel.footer),
  );
}

export function drawButton({ label, command, main }, tap) {
  return el("button", { classes: { main }, "data-key": command.split(" ~")[0], click: () => tap(command) }, label);
}

function drawSection({ heading, lines, cards }, classes = {}) {
  return el(
    "div",
    { classes },
    !!heading && el("h3", {}, heading),
    cards.length > 0 && el("ul.spread.pile", {}, cards.map((face) => el("li", {}, drawCard(face)))),
    lines.slice(cards.length ? 1 : 0).map((line) => el("p", {}, withChips(line))),
  );
}
