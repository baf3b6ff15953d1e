// Home: all of a person's tables, and the way to a new one.

/** @import { Action, HomeView, Listed } from "../wire.js" */

import { keep, kept, randomHex } from "../kept.js";
import { set } from "../state.js";
import { go, tap } from "../visit.js";
import { say, setup } from "../words.js";
import { Card } from "./cards.js";
import { LEVELS } from "./lobby.js";
import { Button, classes, html, Icon, NameField, Segments, submitting } from "./parts.js";

const FAN = ["AS", "9H", "KD", "5H", "5D"].map((card) => ({ card, points: 0 }));

/** @param {HomeView | null} view */
export function Home(view) {
  const tables = view?.tables ?? [];
  return html`<div class=${classes({ home: true, returning: tables.length })}>
    <div class="welcome">
      <div class="spread" aria-hidden="true">
        ${FAN.map((face, at) => html`<span style=${{ "--at": at - 2 }}>${Card(face)}</span>`)}
      </div>
      <p>${say("pitch")}</p>
      ${tables.length > 0 && html`<ul class="tables" aria-label=${say("my-tables")}>${tables.map(Table)}</ul>`}
    </div>
    ${setup.web_tables ? NewTable() : view && !tables.length && html`<p class="paper">${say("no-tables")}</p>`}
  </div>`;
}

/** @param {Listed} table */
function Table({ address, title, status, my_turn }) {
  return html`<li>
    <a href=${address} class=${classes({ "my-turn": my_turn })} onClick=${submitting(() => go(address))}>
      <bdi class="name">${title}</bdi><span>${status}</span>${Icon("next")}
    </a>
  </li>`;
}

function NewTable() {
  const { level = "normal", computers = 1 } = kept();
  /** @param {Parameters<typeof keep>[0]} choice */
  const choose = (choice) => {
    keep(choice);
    set({});
  };
  /** @type {(table: string, action: Action) => void} */
  const begin = (table, action) => {
    go(`./?t=${table}`);
    tap(action);
  };
  const counts = [1, 2, 3].map((value) => ({ value, label: say(`computers-${value}`) }));
  const levels = LEVELS.map((value) => ({ value, label: say(value) }));
  return html`<form class="paper" onSubmit=${submitting(() => begin("solo", { do: "solo", level, computers }))}>
    ${NameField()} ${Segments(say("opponents"), counts, computers, (computers) => choose({ computers }))}
    ${Segments(say("level"), levels, level, (level) => choose({ level }))}
    <button class="main big">${say("alone")}</button>
    ${Button(say("friends"), () => begin(randomHex(10), { do: "sit" }))}
  </form>`;
}
