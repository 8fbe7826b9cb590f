import { counted, type Phrase } from './common.ts';

export const odds = {
  live: 'Live odds',
  liveHint: 'Show everyone’s chance of winning while you play',
  chance: 'Chance of winning',
  chanceOf: (label: string) => `${label} chance of winning`,
  percent: (percent: number) => `${percent}%`,
  nearlyNone: '<1%',
  nearlyAll: '>99%',
  swing: 'How the chances swung',
  rolls: 'Rolls so far',
  changes: (count: number) =>
    count === 0
      ? 'The favourite never changed.'
      : `The favourite changed ${counted(count, 'time')}.`,
  comeback: (name: Phrase, low: string): Phrase => [
    ' ',
    name,
    ` came through from a low of ${low}.`,
  ],
  alone: 'With nobody to race, the chance stays at 100%.',
  absent: '–',
};
