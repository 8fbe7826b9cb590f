import { MAX_DICE, MIN_DICE } from '../../dice/set.ts';
import { ROOM_REFUSALS, refuserOf } from '../../room/refusal.ts';

export const TOO_FEW_DICE = `"count" must be a whole number from ${MIN_DICE} to ${MAX_DICE}, unless "turns" is on.`;

export const DICE_REFUSALS = {
  // The schema cannot refuse a single die, since only the room knows whether it takes turns.
  'bad-message': TOO_FEW_DICE,
  'no-throws-left': 'There are no throws left in this turn.',
  'cups-down': 'Lift the cups first.',
  'seeded-cups': 'Cups cannot go with a seed, from which anyone could work out the faces.',
  'pad-full': 'The score pad has no room for more. Clear it for a new game.',
  'written-over': 'Something else has been written there since.',
};

declare module '../../room/refusal.ts' {
  interface RuleRefusals extends Record<keyof typeof DICE_REFUSALS, string> {}
}

export const refuse = refuserOf({ ...ROOM_REFUSALS, ...DICE_REFUSALS });
