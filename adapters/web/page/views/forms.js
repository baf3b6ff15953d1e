// The rules and the settings. A table's own come from the bot with their choices; a person's are kept for them.

/** @import { Field, Forms, Preferences, TableView } from "../wire.js" */

import { kept } from "../kept.js";
import { state } from "../state.js";
import { chooseLanguage, prefer, tap } from "../visit.js";
import { language, say, setup } from "../words.js";
import { html, Lines, NameField, Segments, submitting } from "./parts.js";

/** @type {(keyof Preferences)[]} */
const SWITCHES = ["large", "again", "sound", "reactions"];

/** @param {Forms} forms */
export const Rules = ({ preset, heading, lines, options }) => [
  Segments(preset.label, preset.choices, preset.value, (value) => tap({ do: "choose", name: preset.name, value })),
  html`<p class="small">${preset.about}</p><h3>${heading}</h3><div class="lines">${Lines(lines)}</div>`,
  html`<h3>${say("options")}</h3>`,
  options.map(Select),
];

/**
 * @param {TableView | null} view
 * @param {Forms | undefined} forms
 */
export function Settings(view, forms) {
  const languages = Object.entries(setup.words).map(([value, words]) => ({ value, label: words["language-name"] }));
  return [
    html`<h3>${say("for-me")}</h3>`,
    SWITCHES.map(Switch),
    Segments(say("language"), languages, language(), chooseLanguage),
    view &&
      view.me.standing !== "watching" &&
      html`<form class="row" onSubmit=${submitting(() => tap({ do: "rename", name: kept().name ?? "" }))}>
        ${NameField(true)}<button>${say("rename")}</button>
      </form>`,
    forms && !view?.me.guest && [html`<h3>${say("for-the-table")}</h3>`, forms.settings.map(Select)],
  ];
}

/** @param {keyof Preferences} name */
function Switch(name) {
  const { preferences } = state;
  return html`<label class="field">
    <span>${say(`prefer-${name}`)}</span>
    <input type="checkbox" role="switch" checked=${preferences[name]}
      onChange=${() => prefer({ ...preferences, [name]: !preferences[name] })} />
  </label>`;
}

/** @param {Field} field */
function Select({ name, label, about, value, choices }) {
  const zones = name === "timezone" ? Intl.supportedValuesOf("timeZone") : [];
  const unlisted = zones.filter((zone) => !choices.some(({ value }) => value === zone));
  const all = [...choices, ...unlisted.map((zone) => ({ label: zone, value: zone }))];
  const action = state.tap?.action;
  const shown = action?.do === "choose" && action.name === name ? action.value : value;
  /** @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => tap({ do: "choose", name, value: all[target.selectedIndex].value });
  return html`<div class="field">
    <label for="field-${name}">${label}</label>
    <select id="field-${name}" aria-describedby="about-${name}" value=${JSON.stringify(shown)} onChange=${change}>
      ${all.map((choice) => html`<option value=${JSON.stringify(choice.value)}>${choice.label}</option>`)}
    </select>
    <p id="about-${name}" class="small">${about}</p>
  </div>`;
}
