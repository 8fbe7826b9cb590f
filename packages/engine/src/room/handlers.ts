import { accept, type Handlers } from './decision.ts';
import { claim, offer, passHost, soleHost, takeOver } from './handover.ts';
import type { EventTable } from './kind.ts';
import type { BaseCommand, BaseEvent } from './messages.ts';
import { canRestore, handBack, leave, remove, restore } from './removal.ts';
import { chooseLook, comeBack, join, MAX_JOINS, rename, reorder } from './seats.ts';
import { type BaseState, removalOf } from './state.ts';

// What every kind of room does alike.

export const BASE_COMMANDS: Handlers<BaseState, BaseCommand> = {
  join: { hostOnly: false, decide: join },
  rename: { hostOnly: false, decide: rename },
  'choose-look': { hostOnly: false, decide: chooseLook },
  leave: { hostOnly: false, decide: leave },
  return: { hostOnly: false, decide: comeBack },
  offer: { hostOnly: false, decide: offer },
  claim: { hostOnly: false, decide: claim },
  'take-over': { hostOnly: false, decide: takeOver },
  remove: { hostOnly: true, decide: remove },
  restore: { hostOnly: true, decide: restore },
  reorder: { hostOnly: true, decide: reorder },
  'hand-back': { hostOnly: true, decide: handBack },
  'pass-host': { hostOnly: true, decide: passHost },
  'sole-host': { hostOnly: true, decide: soleHost },
  lock: { hostOnly: true, decide: (_, { locked }) => accept([{ type: 'locked', locked }]) },
  'lock-names': {
    hostOnly: true,
    decide: (_, { locked }) => accept([{ type: 'names-locked', locked }]),
  },
};

export const BASE_EVENTS: EventTable<BaseEvent> = {
  joined: {
    isPossible: ({ seat }, { joins, seats }, { maxSeats }) =>
      seat === joins + 1 && joins < MAX_JOINS && seats.length < maxSeats,
  },
  removed: {},
  restored: {
    isPossible({ seat, from }, state) {
      const removal = removalOf(state, seat);
      return !!removal && canRestore(state, removal) && removal.into?.seat === from?.seat;
    },
  },
  reordered: { commandBehind: ({ order }) => ({ type: 'reorder', order }) },
  created: {},
  renamed: {},
  'look-chosen': {},
  left: {},
  returned: {},
  locked: {},
  'names-locked': {},
  offered: {},
  'handed-over': {},
  'host-changed': {},
};
