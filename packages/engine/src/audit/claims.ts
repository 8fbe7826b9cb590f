import type { Face } from '../dice/face.ts';
import type { Command } from '../room/commands.ts';
import { tablesIn } from '../room/due.ts';
import type { RoomEvent } from '../room/events.ts';
import type { RoomState } from '../room/evolve.ts';
import { playerOf } from '../table/turns.ts';

/**
 * The command that would have led to an event, so that deciding it again shows what should have
 * been logged. Null for an event that is the players' own affair, such as a change of name.
 */
export function commandBehind(event: RoomEvent, state: RoomState): Command | null {
  switch (event.type) {
    case 'started':
      return { type: 'start' };
    case 'rolled': {
      const { seat } = event;
      const [player] = tablesIn(state).flatMap((table) => playerOf(table, seat) ?? []);
      return { type: 'roll', seat, game: gameIn(state), n: player?.rolls ?? 0 };
    }
    case 'thrown': {
      const n = state.kind === 'dice' ? state.throws : 0;
      return { type: 'throw', seat: event.seat, n, count: event.faces.length, hold: event.held };
    }
    case 'revealed':
      return { type: 'reveal' };
    case 'seated':
      return state.phase === 'playing' ? { type: 'end' } : null;
    // A win is never expected here, since the roll that makes one brings it along.
    case 'won':
    case 'placed':
    case 'roll-off':
    case 'ended':
      return { type: 'end' };
    default:
      return null;
  }
}

export const gameIn = (state: RoomState): number =>
  state.kind === 'dice' ? state.round : (state.game?.number ?? 0);

/** The faces that an event shows. */
export function facesIn(event: RoomEvent): readonly Face[] {
  if (event.type === 'rolled') return [event.face];
  return event.type === 'thrown' || event.type === 'roll-off' ? event.faces : [];
}

/** The faces that an event took from the dice: not those that were held. */
export const drawnIn = (event: RoomEvent): readonly Face[] =>
  facesIn(event).filter((_, index) => event.type !== 'thrown' || !event.held.includes(index));

/** Whether `logged` says all that `expected` does. It may say more, as a later version's events will. */
export function agrees(expected: unknown, logged: unknown): boolean {
  if (typeof expected !== 'object' || expected === null) return expected === logged;
  if (typeof logged !== 'object' || logged === null) return false;
  if (Array.isArray(expected) && expected.length !== (logged as unknown[]).length) return false;
  return Object.entries(expected).every(([key, value]) => agrees(value, Reflect.get(logged, key)));
}
