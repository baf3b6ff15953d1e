// A visit to one table: screens, taps, and the dialog that holds the menu and the answers.

import { byId, el } from "./dom.js";
import { drawPanel } from "./panels.js";
import { Connection } from "./socket.js";
import { Stage, toast } from "./stage.js";
import { say } from "./words.js";

const dialog = byId("dialog");

// `door` says who we are (`hello`), and may have `welcome`, `answered`, `invitation`, `inMenu` and `wayOut`.
export function visit(door) {
  const stage = new Stage(tap, (screen) => (screen.panels.at(-1).tone === "lobby" && door.invitation?.()) || []);
  const connection = new Connection(door.hello, {
    welcome: door.welcome,
    screen(screen) {
      byId("menu").hidden = false;
      stage.show(screen);
    },
    "turned-away": ({ why }) => turnAway(why, door.wayOut(why)),
  });

  async function tap(command) {
    const answer = await connection.send(command);
    const { note, links } = answer;
    if (note?.tone === "lobby") dialog.close(); // a proposal, which the screen shows
    else if (note && (note.title || links.length)) open(drawPanel(withoutStart(note), tap, { links, id: "dialog-title" }));
    else {
      dialog.close();
      if (note) toast(note.sections.flatMap((section) => section.lines).join("\n"));
    }
    door.answered?.(answer);
  }

  byId("menu").addEventListener("click", () => open(menu(tap), ...(door.inMenu?.() ?? [])));
  return (command) => connection.send(command);
}

export function turnAway(why, wayOut) {
  dialog.close();
  byId("menu").hidden = true;
  byId("title").textContent = say("page-title");
  byId("title").parentElement.classList.remove("turn");
  byId("main").replaceChildren(el("section.panel.boxed", {}, el("p", { role: "alert" }, say(why)), wayOut));
}

// The screen itself offers to open a table, when there is none.
const withoutStart = (note) => ({ ...note, buttons: note.buttons.map((group) => group.filter((each) => each.command !== "start")) });

function open(...elements) {
  dialog.replaceChildren(...elements, el("button", { click: () => dialog.close() }, say("page-close")));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  dialog.querySelector("h2")?.focus();
}

function menu(tap) {
  const item = (command) => el("button", { click: () => tap(command) }, say(`page-do-${command}`));
  const twice = (command) => {
    const click = ({ target }) => (target.classList.contains("main") ? tap(command) : arm(target));
    return el("button", { click }, say(`page-do-${command}`));
  };
  const typed = el("input", { "aria-label": say("page-command"), placeholder: say("page-command"), maxlength: 200 });
  const submit = (event) => {
    event.preventDefault();
    tap(typed.value);
  };
  return el(
    "section.panel",
    {},
    el("h2", { id: "dialog-title", tabindex: "-1" }, say("page-menu")),
    el("div.menu", {}, ["help", "rules", "score", "history", "settings"].map(item), ["leave", "stop"].map(twice)),
    el("form.row", { submit }, typed, el("button", {}, say("page-send"))),
  );
}

function arm(button) {
  button.classList.add("main");
  button.textContent = say("page-sure", { name: button.textContent });
}
