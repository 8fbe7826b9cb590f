import { accept, type Handlers } from './decision.ts';
import type { EventTable } from './kind.ts';
import type { Seeding } from './messages.ts';
import { type Refusal, refuse } from './refusal.ts';
import type { BaseState } from './state.ts';

/**
 * For a kind whose host may choose a seed. One check covers a room's whole log, so the dice cannot
 * change once they are in use.
 */
export const seedCommands = <State extends BaseState>(
  areDiceInUse: (state: State) => boolean,
  clashIn: (state: State, seed: number | null) => Refusal | null,
): Handlers<State, Seeding<'set-seed'>> => ({
  'set-seed': {
    hostOnly: true,
    decide: ({ state }, { seed }) =>
      areDiceInUse(state)
        ? refuse('dice-in-use')
        : (clashIn(state, seed) ?? accept([{ type: 'seed-set', seed }])),
  },
});

export const SEED_EVENTS: EventTable<Seeding<'seed-set'>> = {
  'seed-set': { commandBehind: ({ seed }) => ({ type: 'set-seed', seed }) },
};
