// A round in play: the felt, with the reader's hand and what a tap on it does.

/**
 * @import { Option, Own, Round, Step, TableView } from "../wire.js"
 * @import { Shown } from "../steps.js"
 */

import { set, state, touch } from "../state.js";
import { landed } from "../steps.js";
import { open, tap } from "../visit.js";
import { say } from "../words.js";
import { Card, spoken } from "./cards.js";
import { bottomSeat, byArrows, Felt, fitting } from "./felt.js";
import { classes, html, IconButton, Lines, SitForm, TapButton } from "./parts.js";

/**
 * @param {TableView} view
 * @param {Round} round
 */
export function Playing(view, round) {
  const { scene, picked, touched } = state;
  const sent = !scene && state.tap?.turn === view.turn ? state.tap.step : undefined;
  const felt = scene?.felt ?? (sent ? landed(round.felt, sent) : round.felt);
  const own = scene || sent ? null : round.own;
  const mayPlay = Boolean(own?.on_turn && !state.tap);
  const waiting = own?.on_turn ? round.felt.out?.card : undefined;
  const active = waiting ?? picked;
  const { takes, also } = optionOf(own, active ?? touched);
  const lit = [...takes, ...also].map(({ card }) => card);
  const choosing = mayPlay && Boolean(active) && takes.length > 1;
  const advice = own && (state.hint ?? (own.claim ? null : own.lesson));
  const take = mayPlay && active ? (/** @type {string} */ card) => play(round, active, card) : null;
  const marks = { lit, take, choosing, advised: advice?.cards ?? [] };
  const seated = round.sitters.some(({ me }) => me);
  return Felt(round, felt, marks, {
    note: Note(view, round, own, choosing),
    hand: seated ? Hand(round, felt, own, mayPlay, marks.advised) : Waiting(view),
    tools: [
      round.own?.bottom && html`<span class="bottom">${say("bottom")}${Card(round.own.bottom, { small: true })}</span>`,
      own?.may_hint && IconButton("bulb", say("hint"), () => tap({ do: "hint" })),
      seated && state.preferences.reactions && IconButton("smile", say("react"), () => open({ name: "reactions" })),
    ],
  });
}

/** @type {(own: Own | null, card: string | null) => Omit<Option, "card">} */
const optionOf = (own, card) => own?.options.find((option) => option.card === card) ?? { takes: [], also: [] };

/**
 * @param {Round} round
 * @param {string} card From the hand, or the one that is out.
 * @param {string | null} target
 */
function play(round, card, target) {
  const seat = bottomSeat(round);
  const { out, holdings, table } = round.felt;
  const face = out ?? holdings[seat].hand.find((each) => each.card === card);
  if (!face) return;
  const takes = table.filter((each) => each.card === target);
  const to = target ? "pile" : "table";
  /** @type {Step} */
  const step = { seat, face, takes, to, turned: false, points: 0, line: "", moment: null, lesson: null };
  tap(out && target ? { do: "take", card: target } : { do: "play", card, takes: target }, step);
}

/**
 * @param {Round} round
 * @param {Shown} felt
 * @param {Own | null} own
 * @param {boolean} mayPlay
 * @param {string[]} advised
 */
function Hand(round, felt, own, mayPlay, advised) {
  const { hand } = felt.holdings[bottomSeat(round)];
  const ready = mayPlay && !felt.out;
  const cards = hand.map((face) => {
    const { card } = face;
    const { takes, also } = optionOf(own, card);
    const raised = state.picked === card;
    const click = () => {
      if (ready && takes.length < 2 && (raised || !state.preferences.again)) play(round, card, takes[0]?.card ?? null);
      else if (own && !(own.on_turn && felt.out)) set({ picked: raised ? null : card });
    };
    const enter = () => touch(card);
    const leave = () => state.touched === card && touch(null);
    const line = [takes.map(spoken).join(" / "), ...also.map(spoken)].join(" + ");
    const caption = takes.length > 0 && say("would-take", { line });
    return html`<button key=${card} class=${classes({ takes: takes.length, raised, advised: advised.includes(card) })}
      aria-disabled=${!ready} onClick=${click}
      onPointerEnter=${enter} onFocus=${enter} onPointerLeave=${leave} onBlur=${leave}>
      ${Card(face, { moves: true })}<span class="unseen">${caption}</span>
    </button>`;
  });
  /** @param {KeyboardEvent} event */
  const putBack = ({ key }) => key === "Escape" && set({ picked: null });
  return html`<div class=${classes({ hand: true, ready, many: hand.length > 8 })} onKeyDown=${byArrows}>
    <div role="group" aria-label=${say("hand")} style=${fitting(hand.length)} onKeyDown=${putBack}>${cards}</div>
  </div>`;
}

/** @param {TableView} view */
const Waiting = ({ me }) =>
  html`<div class="hand empty">${me.standing === "queued" ? html`<p>${say("queued")}</p>` : SitForm(me.named)}</div>`;

/**
 * The one thing that the reader most needs to know just now.
 * @param {TableView} view
 * @param {Round} round
 * @param {Own | null} own
 * @param {boolean} choosing
 */
function Note(view, round, own, choosing) {
  const { scene, picked, hint } = state;
  /** @type {(lines: string[], ...buttons: unknown[]) => unknown} */
  const told = (lines, ...buttons) => html`<div class="told"><div>${Lines(lines)}</div>${buttons}</div>`;
  if (scene?.step?.lesson) return told([scene.step.lesson]);
  if (scene) return scene.step && Lines([scene.step.line]);
  if (view.me.standing === "away") {
    return told([say(round.paused ? "paused" : "you-are-away")], TapButton(say("return"), { do: "sit" }, "main"));
  }
  if (own?.claim && !picked) {
    const claim = TapButton(say("claim"), { do: "redeal", claim: true });
    return told([own.claim], claim, TapButton(say("no-claim"), { do: "redeal", claim: false }, "main"));
  }
  if (own && hint) return told(hint.line.split("\n"));
  if (choosing) return told([say("choose")]);
  if (own && picked) return told([say(own.on_turn ? "again-to-play" : "not-yet")]);
  if (own?.lesson) return told([own.lesson.line]);
  if (round.may_cover && state.overdue) return told([say("overdue")], TapButton(say("cover"), { do: "cover" }));
  return Lines(round.latest);
}
