// The web's own door: a name, and a table that is found by its link.

import { drawCard } from "./cards.js";
import { byId, el } from "./dom.js";
import { toast } from "./stage.js";
import { visit } from "./table.js";
import { language, say, setup, speak } from "./words.js";

let kept = remembered();

export function enter() {
  const query = new URLSearchParams(location.search);
  const table = query.get("t");
  speak(kept.language ?? query.get("language"));
  if (table && kept.tables?.includes(table)) sit(table);
  else front(table);
}

function front(invitedTo, typed = kept.name ?? "") {
  const name = el("input", { value: typed, maxlength: 20, autocomplete: "nickname", placeholder: say("page-name-hint") });
  const go = (table, ...commands) => () => {
    const mark = String(crypto.getRandomValues(new Uint32Array(1))[0]).slice(-4);
    keep({ name: name.value.trim(), standIn: kept.standIn ?? mark });
    const chosen = !table && language() !== setup.language ? [`settings language ${language()}`] : [];
    const send = sit(table);
    for (const command of [...chosen, ...commands]) send(command);
  };
  const change = ({ target }) => {
    speak(target.value);
    keep({ language: target.value });
    front(invitedTo, name.value);
    byId("language").focus();
  };
  const languages = Object.entries(setup.words).map(([value, words]) =>
    el("option", { value, lang: value, selected: value === language() ? "" : null }, words["language-name"]),
  );
  // `start` seats us if the table has closed, and otherwise changes nothing.
  const first = invitedTo ? go(invitedTo, "start", "join") : () => go(null, "start", `computer ${level.value}`, "deal")();
  const levels = ["easy", "normal", "expert"].map((value) =>
    el("option", { value, selected: value === (kept.level ?? "normal") ? "" : null }, say(`page-${value}`)),
  );
  const level = el("select", { change: () => keep({ level: level.value }) }, levels);
  const submit = (event) => {
    event.preventDefault();
    first();
  };
  const other = (label, click) => el("button", { type: "button", click }, say(label));
  document.title = byId("title").textContent = say("page-title");
  byId("main").replaceChildren(
    el(
      "form.panel.home",
      { submit },
      el("div.fan", { "aria-hidden": "true" }, [["AH", 20], ["9S", 0], ["5H", 5], ["5D", 5]].map(drawCard)),
      el("p", {}, say(invitedTo ? "page-invited" : "page-pitch")),
      el("label", {}, say("page-name"), name),
      el("button.main", {}, say(invitedTo ? "page-sit" : "page-alone")),
      invitedTo ? other("page-watch", go(invitedTo)) : other("page-friends", go(null, "start")),
      !invitedTo && kept.tables?.length > 0 && other("page-resume", go(kept.tables[0])),
      !invitedTo &&
        el(
          "div.menu",
          {},
          el("label", {}, say("page-level"), level),
          el("label", {}, say("page-language"), el("select", { id: "language", change }, languages)),
        ),
    ),
  );
}

function sit(table) {
  const home = () => el("a.button", { href: "./" }, say("page-home"));
  const invitation = () => [invite(new URL(`?t=${table}${language() === setup.language ? "" : `&language=${language()}`}`, setup.address ? `${setup.address}/` : location.href).href)];
  byId("main").replaceChildren(el("p", {}, say("page-connecting")));
  byId("title").focus();
  return visit({
    hello: () => ({ table: table ?? "", name: kept.name || say("page-someone", { n: kept.standIn }), secret: kept.secret ?? "" }),
    welcome(given) {
      table = given.table;
      keep({ secret: given.secret });
      keep({ tables: [...new Set([table, ...(kept.tables ?? [])])].slice(0, 50) });
      history.replaceState(null, "", `?t=${table}`);
    },
    invitation,
    inMenu: () => [...invitation(), home()],
    wayOut: home,
  });
}

function invite(link) {
  const field = el("input", { value: link, readonly: "", "aria-label": say("page-invite"), focus: () => field.select() });
  const copy = async ({ target }) => {
    field.select();
    // The clipboard's own interface is not there over plain HTTP, as on a home network.
    await (navigator.clipboard?.writeText(link) ?? Promise.reject()).catch(() => document.execCommand("copy"));
    target.textContent = say("page-copied");
    toast(say("page-copied"));
  };
  const button = el("button", { click: copy, "data-key": "copy" }, say("page-copy"));
  return el("section.panel", {}, el("p", {}, say("page-invite")), el("div.row", {}, field, button));
}

function remembered() {
  try {
    return JSON.parse(localStorage.jhd) ?? {};
  } catch {
    return {};
  }
}

function keep(more) {
  kept = { ...kept, ...remembered(), ...more }; // another tab may have written since
  try {
    localStorage.jhd = JSON.stringify(kept);
  } catch {
    // With storage turned off, the seat lasts as long as the page.
  }
}
