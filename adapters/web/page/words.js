// The page holds no sentence of its own: these come from the bot's catalogues.

/** @import { Setup } from "./wire.js" */

import { kept } from "./kept.js";

/** @type {Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

/** @param {string} tag A browser's name for a language. */
function spokenAs(tag) {
  if (tag.startsWith("zh")) return /Hans|CN|SG/.test(tag) && !tag.includes("Hant") ? "zh-CN" : "zh-TW";
  return tag.split("-")[0];
}

/** The person's choice, or the host's, or the browser's. */
export function language() {
  const wanted = [kept().language, setup.chosen_language, ...navigator.languages.map(spokenAs)];
  return wanted.find((each) => each && Object.hasOwn(setup.words, each)) ?? setup.language;
}

let words = setup.words[language()];

export function speak() {
  document.documentElement.lang = language();
  words = setup.words[language()];
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} blanks
 */
export function say(key, blanks = {}) {
  const sentence = words[`page-${key}`];
  if (sentence === undefined) throw new Error(`No catalogue has page-${key}.`);
  return sentence.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}

/** @param {number} net */
export const signed = (net) => (net > 0 ? `+${net}` : net < 0 ? `−${-net}` : "0");
