import { ROOM_REFUSALS, refuserOf } from '../../room/refusal.ts';
import { MAX_OWN_AWARDS } from './awards.ts';

export const DRIVE_REFUSALS = {
  'award-exists': 'Another award already has that title.',
  'no-award': 'There is no award with that title.',
  'too-many-awards': `A drive can have ${MAX_OWN_AWARDS} awards of its own. Take one back first.`,
  'bad-group': 'Two to four players can be kept together.',
  'drive-over': 'Every game has been played. Add a game to play on.',
  'bad-move': 'There is no such player or table, or the table has no room for them.',
  'not-paper': 'That player is not on paper, or was not in that game.',
  'name-taken': 'Somebody has already taken that name. Ask the organiser.',
  'bad-score': 'That is more than a whole picture scores.',
  'winner-score': 'The winner has full marks. If someone else won, correct the call first.',
  'bad-total': 'That total is not possible in the games that they played on paper.',
  'already-scored': 'Somebody else has entered that score. Ask the organiser to change it.',
  'scoring-closed': 'It is too late to enter that score here. Give it to the organiser.',
  'scores-owed': 'Some paper scores are not in yet.',
  'won-by-dice': 'That game was won with rolled dice, so its winner cannot be changed.',
};

declare module '../../room/refusal.ts' {
  interface RuleRefusals extends Record<keyof typeof DRIVE_REFUSALS, string> {}
}

export const refuse = refuserOf({ ...ROOM_REFUSALS, ...DRIVE_REFUSALS });
