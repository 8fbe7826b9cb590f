import { isComplete, partFor, withPart } from '../beetle/parts.ts';
import { RULE_SETS } from '../beetle/rules.ts';
import type { Roll, Start } from '../room/commands.ts';
import { accept, type Context, type Decision, type Room } from '../room/decision.ts';
import type { RoomEvent } from '../room/events.ts';
import { type SeatId, seatOf } from '../room/lobby.ts';
import { refuse } from '../room/refusal.ts';
import { holdingsOf } from '../room/vault.ts';
import type { TableGame, TableState } from './state.ts';
import { type Player, playerOf, readyAt } from './turns.ts';

export function decideTable(
  room: Room<TableState>,
  command: Start | Roll,
  context: Context,
): Decision {
  return command.type === 'start' ? start(room, command, context) : roll(room, command, context);
}

function start({ state, vault }: Room<TableState>, command: Start, context: Context): Decision {
  const { host, seats } = holdingsOf(state, vault, context.actor);
  const game = (state.game?.number ?? 0) + 1;
  if (!host && (state.phase === 'lobby' || seats.length === 0)) return refuse('not-host');
  if (state.phase === 'playing') return refuse('already-playing');
  if (command.game !== undefined && command.game !== game) return refuse('stale');
  if (state.seats.length === 0) return refuse('too-few-players');
  if (!context.dice.secrets.covers(game)) return refuse('room-used-up');
  const { commitment, settings } = state;
  return accept([
    { type: 'started', game, order: orderOfPlay(state), rules: settings.rules, commitment },
  ]);
}

/** The seats in order. Rolling first is an edge, so each rematch starts one seat further on. */
function orderOfPlay({ seats, game }: TableState): SeatId[] {
  const ids = seats.map(({ id }) => id);
  const first = ids.indexOf(game?.players[0]?.seat ?? 0) + 1;
  return [...ids.slice(first), ...ids.slice(0, first)];
}

function roll({ state, vault }: Room<TableState>, command: Roll, context: Context): Decision {
  const { game } = state;
  const held = seatOf(state, command.seat) && vault.holders[command.seat] === context.actor;
  if (!held) return refuse('not-your-seat');
  if (!game || state.phase !== 'playing') return refuse('not-playing');
  if (command.game !== game.number) return refuse('stale');
  const player = playerOf(game, command.seat);
  if (!player) return refuse('not-in-game');
  if (command.n !== player.rolls) return refuse('stale');
  if (game.turn !== player.seat) return refuse('not-your-turn');
  if (context.now < readyAt(player, state.settings.pace)) return refuse('too-soon');
  return accept(rollDie(state, game, player, context));
}

function rollDie(
  state: TableState,
  game: TableGame,
  player: Player,
  { dice }: Context,
): RoomEvent[] {
  const { seat, rolls: n } = player;
  const rules = RULE_SETS[game.rules];
  const { number, nonceCount } = game;
  const face = dice.face(state, { purpose: 'roll', game: number, seat, nonceCount, n });
  const part = partFor(rules, player.parts, face);
  const rolled = { type: 'rolled', seat, face, part } as const;
  if (part === null || !isComplete(rules, withPart(player.parts, part))) return [rolled];
  return [
    rolled,
    { type: 'won', seat, turns: n + 1 },
    { type: 'ended', game: number, secret: dice.secrets.secret(number) },
  ];
}
