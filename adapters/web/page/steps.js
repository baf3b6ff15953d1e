// The felt at each beat of a step. A step says where its cards go, so no rule is needed to follow it.

/**
 * @import { Face, Felt, Holding, Step } from "./wire.js"
 *
 * @typedef {object} Passing What a felt shows only for a beat.
 * @property {{ face: Face, on: string }} [landed] A card that lies on the one that it takes.
 * @property {string} [from] The place that cards come from, when they first appear.
 * @property {Step} [scored] The step that has just gone to its pile.
 *
 * @typedef {Felt & Passing} Shown
 */

/**
 * @param {Felt} felt
 * @param {number} seat
 * @param {(holding: Holding) => Partial<Holding>} change
 */
const holdings = (felt, seat, change) =>
  felt.holdings.map((holding, at) => (at === seat ? { ...holding, ...change(holding) } : holding));

/**
 * The step's card has left its hand or the stock, and is shown to all.
 * @param {Felt} felt
 * @param {Step} step
 * @returns {Shown}
 */
export function cameOut(felt, { face, seat, turned }) {
  const now = { holdings: felt.holdings, table: felt.table, stock: felt.stock, out: face, seat };
  if (felt.out?.card === face.card) return now;
  if (turned) return { ...now, stock: felt.stock - 1, from: "stock" };
  /** @param {Holding} holding */
  const without = ({ held, hand }) => ({ held: held - 1, hand: hand.filter(({ card }) => card !== face.card) });
  return { ...now, holdings: holdings(felt, seat, without), from: `seat-${seat}` };
}

/**
 * It has come to rest: on the table, in a hand, or on the card that it takes.
 * @param {Felt} felt
 * @param {Step} step
 * @returns {Shown}
 */
export function landed(felt, step) {
  const { face, seat } = step;
  const now = { ...cameOut(felt, step), out: null };
  if (step.to === "pile") return { ...now, landed: { face, on: step.takes[0].card } };
  if (step.to === "table") return { ...now, table: [...now.table, face] };
  return { ...now, holdings: holdings(now, seat, ({ held, hand }) => ({ held: held + 1, hand: [...hand, face] })) };
}

/**
 * What it took has gone to the pile.
 * @param {Felt} felt
 * @param {Step} step
 * @returns {Shown}
 */
export function after(felt, step) {
  const now = landed(felt, step);
  if (step.to !== "pile") return now;
  return {
    ...now,
    landed: undefined,
    scored: step,
    table: now.table.filter(({ card }) => !step.takes.some((taken) => taken.card === card)),
    holdings: holdings(now, step.seat, ({ pile, points }) => ({
      pile: [...pile, ...step.takes, step.face],
      points: points + step.points,
    })),
  };
}
