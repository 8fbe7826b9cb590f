import { counted, type Phrase } from './common.ts';

export const projector = {
  hello: (name: Phrase): Phrase => ['Hello, ', name, '!'],
  findTable: 'Find your table',
  game: (number: number, games: number) => `Game ${number} of ${games}`,
  crowd: (players: number, tables: number) =>
    `${counted(players, 'player')} at ${counted(tables, 'table')}`,
  closest: 'Closest to a beetle',
  toGo: (count: number) => `${count} to go`,
  needs: 'Numbers still needed',
  need: (face: number, count: number) => `${face}, ${counted(count, 'time')}`,
  times: (count: number) => `×${count}`,
  progress: (name: string, progress: string) => `${name}: ${progress}`,
  newcomersMark: '+',
  wonAt: (table: number, turns: string) => `at table ${table}, ${turns}`,
  moves: 'Where to next?',
  newcomers: 'Just arrived',
  stays: 'stays',
  rollOffs: 'Roll-offs settled the ties',
  rolledOff: (face: number) => `${face} in the roll-off`,
  awards: 'The awards',
  played: (players: number, games: number) =>
    `${counted(players, 'player')}, ${counted(games, 'game')}`,
  ranking: 'Final ranking',
  page: (number: number, pages: number) => `${number}/${pages}`,
  hold: (list: string) => `Hold this page: ${list}`,
};
