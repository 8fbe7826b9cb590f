import { counted, type Phrase } from './common.ts';

const diceCount = (count: number) => counted(count, 'die', 'dice');

export const dice = {
  table: 'Dice table',
  alone: 'Dice',
  tray: 'On the tray',
  throw: 'Throw',
  howMany: 'How many dice',
  count: diceCount,
  sum: 'Total',
  ready: 'Ready to throw',
  threw: (name: Phrase): Phrase => [name, ' threw'],
  youThrew: 'You threw',
  tally: (number: number, count: number) => `${diceCount(count)} · throw ${number}`,
  before: 'Before',
  die: (place: number, face: number) => `Die ${place} shows ${face}`,
  hold: (place: number, face: number) => `Hold die ${place}, showing ${face}`,
  held: 'Held',
  holdHint: 'Tap a die to hold it',
  heldHint: (held: number, count: number) => `Holding ${held} of ${count}. Tap again to let go`,
  lastFree: 'One die has to stay free',
  faces: (faces: readonly number[], held: readonly number[]) =>
    faces.map((face, index) => (held.includes(index) ? `${face} held` : face)).join(', '),
  say: (deed: Phrase, faces: string, sum: number): Phrase => [deed, ` ${faces}. Total ${sum}.`],
  panes: 'Show',
  trayPane: 'Dice',
  history: 'History',
  check: 'Fairness',
  noHistory: 'Every throw is written down here.',
  people: 'Players',
  peoplePane: (count: number) => `Invite · ${count} here`,
  thrower: 'Who throws',
  joinHint: 'Take a seat to throw.',
  share: 'Share a dice table',
};
