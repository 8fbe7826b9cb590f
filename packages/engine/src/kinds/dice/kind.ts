import { DEFAULT_DICE } from '../../dice/set.ts';
import { type Kind, SMALL_ROOM } from '../../room/kind.ts';
import type { RoomState } from '../../room/kind-types.ts';
import { SEED_EVENTS, seedCommands } from '../../room/seeding.ts';
import { configure, hold, pass, reveal, throwDice } from './commands.ts';
import { cupsSeenBy, lift, shake } from './cup-commands.ts';
import { seatsIn, shakesIn } from './cups.ts';
import { diceModel } from './model.ts';
import { hasScores, padCsv, scorersOn } from './pad.ts';
import { clearPad, nameRow, swapPad, undoWrite, write } from './pad-commands.ts';
import { refuse } from './refusal.ts';
import { FREE_THROWING, hasUsedDice, withDiceChanges } from './state.ts';

const throwsIn = (state: RoomState): number => (state.kind === 'dice' ? state.throws : 0);

const SEED_COMMANDS = seedCommands(hasUsedDice, ({ settings }, seed) =>
  settings.cups && seed !== null ? refuse('seeded-cups') : null,
);

export const diceKind: Kind<'dice'> = {
  ...diceModel,
  create: (chosen) => ({
    count: chosen.count ?? DEFAULT_DICE,
    settings: withDiceChanges(FREE_THROWING, chosen),
  }),
  commands: {
    ...SEED_COMMANDS,
    throw: { hostOnly: false, decide: throwDice },
    hold: { hostOnly: false, decide: hold },
    pass: { hostOnly: false, decide: pass },
    reveal: { hostOnly: false, decide: reveal },
    configure: { hostOnly: true, decide: configure },
    write: { hostOnly: false, decide: write },
    'undo-write': { hostOnly: false, decide: undoWrite },
    'name-row': { hostOnly: false, decide: nameRow },
    'clear-pad': { hostOnly: false, decide: clearPad },
    'swap-pad': { hostOnly: false, decide: swapPad },
    shake: { hostOnly: false, decide: shake },
    lift: { hostOnly: false, decide: lift },
  },
  events: {
    ...SEED_EVENTS,
    thrown: {
      commandBehind: ({ seat, faces, held }, state) => ({
        type: 'throw',
        seat,
        n: throwsIn(state),
        count: faces.length,
        hold: held,
      }),
      roller: ({ seat }) => seat,
      faces: ({ faces }) => faces,
      held: ({ held }) => held,
    },
    held: {},
    passed: { commandBehind: ({ seat }, state) => ({ type: 'pass', seat, n: throwsIn(state) }) },
    revealed: { commandBehind: () => ({ type: 'reveal' }), reveals: (event) => event },
    configured: {},
    wrote: {},
    'write-undone': { commandBehind: ({ entry }) => ({ type: 'undo-write', entry }) },
    'row-named': {},
    'pad-cleared': { commandBehind: () => ({ type: 'clear-pad' }) },
    'pad-swapped': { commandBehind: () => ({ type: 'swap-pad' }) },
    shaken: {
      commandBehind: ({ seat, count }) => ({ type: 'shake', seat, count }),
      roller: ({ seat }) => seat,
    },
    lifted: {
      commandBehind: () => ({ type: 'lift' }),
      faces: (event) =>
        seatsIn({ ...event.cups, ...event.replaced }).flatMap((seat) =>
          shakesIn(event, seat).flat(),
        ),
      uncovers: true,
    },
  },
  tuning: SMALL_ROOM,
  gameIn: ({ round }) => round,
  outcomeOf: ({ history, lifts, lastLift, cups }) => [
    history.map(({ faces }) => faces),
    [lifts, lastLift, cups],
  ],
  hasHistory: ({ pad }, seat) => scorersOn(pad).includes(seat),
  privateTo: cupsSeenBy,
  resultsCsv: (state) => (hasScores(state.pad) ? padCsv(state) : undefined),
};
