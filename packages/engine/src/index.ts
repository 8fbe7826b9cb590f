export * from './audit/audit.ts';
export * from './audit/base.ts';
export type { Evidence } from './audit/evidence.ts';
export * from './audit/own-tables.ts';
export type { Fault, GameAudit, Verdict } from './audit/verdict.ts';
export * from './dice/face.ts';
export * from './dice/glibc.ts';
export * from './dice/seed.ts';
export * from './dice/set.ts';
export * from './fairness/chain.ts';
export * from './fairness/hash.ts';
export { RoomDice } from './fairness/room-dice.ts';
export * from './kinds/decide.ts';
export type { DiceState, Throw } from './kinds/dice/model.ts';
export { companionsOf } from './kinds/drive/groups.ts';
export { leaderIn, leaderOf } from './kinds/drive/narrow.ts';
export * from './kinds/drive/progress.ts';
export * from './kinds/drive/scoring.ts';
export { nextSeating, splitGroups } from './kinds/drive/seating.ts';
export * from './kinds/drive/standings.ts';
export * from './kinds/drive/state.ts';
export * from './kinds/evolve.ts';
export * from './kinds/newer.ts';
export { eventRulesOf, isRoll, kindOf, youOf } from './kinds/registry.ts';
export * from './kinds/table/model.ts';
export * from './kinds/table/order.ts';
export * from './odds/odds.ts';
export * from './odds/simulator.ts';
export * from './odds/sums.ts';
export * from './play/best-drawn.ts';
export { clashIn } from './play/commands.ts';
export * from './play/deadline.ts';
export * from './play/gallery.ts';
export { artistOf } from './play/lineups.ts';
export * from './play/messages.ts';
export * from './play/state.ts';
export * from './play/table.ts';
export { asSeenBy, evolveTurns, turnsAt, turnsOf } from './play/turns.ts';
export { votersIn, votesIn } from './play/votes.ts';
export { type Change, CLOCK, type Context, type Room } from './room/decision.ts';
export * from './room/drawing.ts';
export type { KindTypes, RoomKind, RoomState, SomeSettings } from './room/kind-types.ts';
export * from './room/limits.ts';
export * from './room/look.ts';
export type * from './room/messages.ts';
export { checkName, isTitle, likenessOf } from './room/names.ts';
export * from './room/refusal.ts';
export { canRestore } from './room/removal.ts';
export * from './room/renaming.ts';
export * from './room/state.ts';
export {
  type Holder,
  type Holdings,
  holdingsOf,
  isFullHost,
  isHostSeat,
  type Sealed,
} from './room/vault.ts';
export * from './room/view.ts';
export * from './rules/gains.ts';
export * from './rules/house.ts';
export * from './rules/parts.ts';
export * from './rules/rules.ts';
export * from './text/bytes.ts';
export * from './text/csv.ts';
export { isRecord } from './text/json.ts';
