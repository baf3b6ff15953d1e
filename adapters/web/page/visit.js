// Where the page is, and all that it says to the bot from there.

/**
 * @import { Action, Cursor, FromBot, Preferences, Question, Reaction, Step, TableView } from "./wire.js"
 * @import { Screen } from "./state.js"
 */

import { keep, kept, randomHex, secret } from "./kept.js";
import { isOverAGroup, keepTicket, proof, tellGroup } from "./liff.js";
import { pause } from "./motion.js";
import { Playback } from "./playback.js";
import { tryOn } from "./retry.js";
import { Connection } from "./socket.js";
import { sound } from "./sound.js";
import { announce, FRESH, set, state, tableView, toast } from "./state.js";
import { language, say, setup, speak } from "./words.js";

const DOUBLE_TAP = 400; // milliseconds
const MOST_LINKS = 20;

/** @type {{ place: string, connection: Connection, playback: Playback } | undefined} */
let visit;
/** @type {Cursor | null} */
let cursor = null;
let clockRunsOut = 0;

/** The table or the link that the address names. With neither, the page is at Home. */
function place() {
  const query = new URLSearchParams(location.search);
  // Until LINE has redirected the page, the link's own query is inside `liff.state`.
  const fromLine = query.get("table") ?? new URLSearchParams(query.get("liff.state")?.split("?")[1]).get("table");
  const link = location.pathname.endsWith("/play") ? location.hash.slice(1) : "";
  return { table: (setup.liff_id ? fromLine : query.get("t")) ?? "", link };
}

export const isAtHome = () => !place().table && !place().link;

/** Follows the address, and the screen that the browser's history has open at it. */
export function arrive() {
  const here = place();
  if (visit?.place !== JSON.stringify(here)) {
    visit?.connection.end();
    visit?.playback.end();
    cursor = null;
    set(FRESH);
    const hello = () => ({
      ...here,
      ...proof(),
      secret: secret(),
      links: isAtHome() ? (kept().links ?? []) : [],
      language: language(),
      visible: !document.hidden,
      taught: kept().taught ?? false,
      cursor,
    });
    const connection = new Connection(setup.socket, hello, heard, (trouble) => set({ trouble }));
    visit = { place: JSON.stringify(here), connection, playback: new Playback(shown) };
  }
  set({ screen: history.state, sheets: {}, replay: null, retry: null, armed: null });
  if (state.screen?.name === "retry") tryOn(state.screen);
  else fill();
}

/** @param {string} address */
export function go(address) {
  history.pushState(null, "", address);
  arrive();
}

/**
 * Each screen is a step in the browser's history, so that Back closes it.
 * @param {Screen} screen
 */
export function open(screen, instead = state.screen?.name === "menu" || state.screen?.name === screen.name) {
  history[instead ? "replaceState" : "pushState"](screen, "");
  arrive();
}

export function close() {
  if (!state.screen) return;
  set({ screen: null }); // at once, so that a second tap does not go back twice
  history.back();
}

export function backToTable() {
  history.replaceState(null, "");
  arrive();
}

/**
 * One tap at most is on its way, and it holds only for the moment at which it was made.
 * @param {Action} action
 * @param {Step} [step] What it will do, which is shown at once.
 */
export async function tap(action, step) {
  if (state.tap || !visit) return;
  const { connection } = visit;
  const { turn = null, moment = null } = tableView() ?? {};
  set({ tap: { action, turn, step }, picked: null, touched: null, armed: null, toast: null });
  if (step) sound("card");
  const rest = pause(DOUBLE_TAP);
  const answer = await connection.request({ type: "tap", id: randomHex(8), moment, name: kept().name ?? "", action });
  if (answer.note) toast(answer.note);
  if (answer.hint) {
    set({ hint: answer.hint });
    announce(answer.hint.line);
  }
  if (!answer.note) offer();
  await rest;
  if (visit.connection === connection) set({ tap: null });
}

/** The bot cannot speak first in a LINE group, so it may want a word from here. */
const offer = () => isOverAGroup() && visit?.connection.tell({ type: "offer" });

/** @param {Preferences} preferences */
export function prefer(preferences) {
  keep({ preferences, unsaved: isAtHome() || Boolean(state.trouble) });
  set({ preferences });
  visit?.connection.tell({ type: "prefer", preferences });
}

/** @param {string} language */
export function chooseLanguage(language) {
  keep({ language });
  speak();
  set({});
  visit?.connection.open();
  fill();
}

/** @param {Reaction} reaction */
export const react = (reaction) => visit?.connection.tell({ type: "react", reaction });

export function lookedAt() {
  visit?.connection.tell({ type: "visible", visible: !document.hidden });
  const view = tableView();
  if (view && !state.scene) seen(view);
}

/** @param {FromBot} message */
function heard(message) {
  if (message.type === "welcome") {
    const { link } = place();
    const { preferences, ticket } = message;
    if (link) keep({ links: [...new Set([link, ...(kept().links ?? [])])].slice(0, MOST_LINKS) });
    if (ticket) keepTicket(ticket);
    if (kept().unsaved) {
      visit?.connection.tell({ type: "prefer", preferences: state.preferences });
      keep({ unsaved: isAtHome() });
    } else if (preferences) {
      keep({ preferences });
      set({ preferences });
    }
  } else if (message.type === "tell") {
    tellGroup(say("tell")).then((told) => told || toast(say("untold")));
  } else if (message.type === "home") {
    set({ view: message });
  } else if (message.type === "table") {
    cursor = message.round?.cursor ?? cursor;
    const edition = tableView()?.edition;
    visit?.playback.add(message);
    if (edition && edition !== message.edition) fill();
  } else if (message.type === "turned-away") {
    visit?.playback.end();
    set({ ...FRESH, screen: null, turnedAway: message.why });
  } else if (message.type === "reacted" && state.preferences.reactions) {
    showReaction(message.name, message.reaction);
  }
}

/** @param {TableView} view */
function shown(view) {
  seen(view);
  if (view.round?.over) offer();
  if (view.round?.over && view.round.sitters.some(({ me }) => me)) keep({ taught: true });
  clearTimeout(clockRunsOut);
  const clock = view.round?.clock;
  const left = clock ? state.viewAt + clock.left * 1000 - performance.now() : null;
  if (state.overdue && (left ?? 1) > 0) set({ overdue: false });
  if (left !== null) clockRunsOut = setTimeout(() => set({ overdue: true }), left);
}

/** @param {TableView} view A turn's clock starts only when its player has seen it. */
function seen({ round, turn }) {
  const awaited = round?.own?.on_turn || round?.own?.claim;
  if (awaited && !document.hidden) visit?.connection.tell({ type: "seen", turn });
}

/**
 * @param {string} name
 * @param {Reaction} reaction
 */
function showReaction(name, reaction) {
  set({ reactions: { ...state.reactions, [name]: reaction } });
  announce(say("reacted", { name, line: say(`reaction-${reaction}`) }));
  sound("reaction");
  setTimeout(() => {
    const { [name]: latest, ...others } = state.reactions;
    if (latest === reaction) set({ reactions: others });
  }, 3500);
}

/**
 * @param {Screen} screen
 * @returns {Question[]}
 */
function questions(screen) {
  switch (screen.name) {
    case "help":
    case "pad":
      return [{ about: screen.name }];
    case "rules":
    case "settings":
      return [{ about: "forms" }];
    case "invite":
    case "device":
    case "export":
      return [{ about: "addresses", of: screen.name }];
    case "standings":
      return [{ about: "standings", period: screen.period, season: screen.season }];
    case "history":
      return [{ about: "history", page: screen.page }];
    case "replay":
      return [
        { about: "replay", entry: screen.entry },
        { about: "review", entry: screen.entry },
      ];
    default:
      return [];
  }
}

/** @param {Question} question */
export const ask = (question) => visit?.connection.request({ type: "ask", id: randomHex(8), question });

/** Asks for what the open screen shows. */
async function fill() {
  const { screen } = state;
  if (!screen || isAtHome()) return;
  for (const question of questions(screen)) {
    // Asking for a personal link again would end the one that is on the screen.
    if (question.about === "addresses" && state.sheets.addresses) return;
    const answer = await ask(question);
    if (state.screen !== screen || !answer) return;
    if (answer.sheet) set({ sheets: { ...state.sheets, [answer.sheet.about]: answer.sheet } });
    else if (question.about !== "review") close();
    if (answer.note) toast(answer.note);
  }
}
