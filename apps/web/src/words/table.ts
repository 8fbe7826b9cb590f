import type { Face, Miss, Part } from '@beetle/engine';
import { PART_WORDS } from './beetle.ts';
import { counted, type Phrase } from './common.ts';

// Programs find the result by the text "NAME wins", so no other phrase may hold that word.

function whyMissed(miss: Miss, own: boolean): string {
  if (miss.reason === 'full') return `No more ${PART_WORDS[miss.part].many} needed`;
  return `${own ? 'You need' : 'Needs'} ${PART_WORDS[miss.needs].one} first`;
}

export const table = {
  roll: 'Roll',
  yourTurn: 'Your turn!',
  turnOf: (name: Phrase): Phrase => [name, '’s turn'],
  round: (round: number) => `Round ${round}`,
  players: 'Beetles',
  noRollYet: 'The die is ready',
  rolled: (name: Phrase, face: Face): Phrase => [name, ` rolled ${face}`],
  youRolled: (face: Face) => `You rolled ${face}`,
  gained: (part: Part) => `Got ${PART_WORDS[part].one}!`,
  whyMissed,
  recent: 'Recent rolls, newest first',
  recentRoll: (name: string, face: Face, part: Part | null) =>
    `${name}: ${face}, ${part ? PART_WORDS[part].one : 'nothing'}`,
  shout: 'Beetle!',
  wins: (name: Phrase): Phrase => [name, ' wins'],
  inTurns: (turns: number) => `in ${counted(turns, 'turn')}`,
  playAgain: 'Play again',
  sayRoll: (deed: Phrase, outcome: Phrase): Phrase => [deed, '. ', outcome],
  sayYouNext: 'You are next.',
  sayNext: (name: Phrase): Phrase => [name, ' is next.'],
  sayFinished: (name: Phrase): Phrase => ['The winner is ', name, '.'],
};
