import { MAX_SEATS, MAX_SEED } from '@beetle/engine';
import { CODE_LENGTH } from '@beetle/protocol';

export const home = {
  tagline: 'One die, one beetle each. Who will finish theirs first?',
  host: 'Host a game',
  hostHint: 'You get a link to send. Nobody needs an account.',
  chooseRules: 'Pick the rules',
  seedToggle: 'Practise with a seed',
  seed: 'Seed',
  seedHint:
    'The same number gives the same dice every time, in a game or at a dice table. A drive ignores it.',
  badSeed: `A seed is a whole number from 0 to ${MAX_SEED}. Leave it empty for a real game.`,
  otherWays: 'More ways to play',
  drive: { name: 'Run a Beetle Drive', hint: `Many tables, up to ${MAX_SEATS.drive} players` },
  justDice: { name: 'Just throw dice', hint: 'On this device alone' },
  diceTable: { name: 'Share a dice table', hint: 'For any game over a call' },
  lab: { name: 'Probability lab', hint: 'A million games, for a lesson' },
  haveCode: 'Got a room code?',
  find: 'Go',
  badCode: `A code is ${CODE_LENGTH} letters and digits. You can also paste the whole link.`,
};
