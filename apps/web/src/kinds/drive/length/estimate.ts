import {
  type DriveSettings,
  fullSizeOf,
  headStartOf,
  MAX_DRIVE_GAMES,
  rulesOf,
  type Seat,
  Simulator,
  sizeOf,
} from '@beetle/engine';

// How long a drive takes. The dice are simulated; the rest is an allowance for people, in seconds.

/** For a real die to go round a table, and for one on phones at the quickest. */
const [PAPER_ROUND, QUICKEST_ROUND] = [10, 2];
/** Between games: to cheer and change tables, and to count up cards. */
const [MOVING, COUNTING] = [120, 60];
/** For each card, where no table has a phone to type it on. */
const TYPING = 4;
/** For the welcome and the prizes. */
const CEREMONY = 600;

const TRIAL_GAMES = 100;
const USUAL_HALL = 32;

/** The size of hall to reckon with. A game's length changes little until that doubles. */
export const hallSizeOf = (players: number): number =>
  players < 2 ? USUAL_HALL : 2 ** Math.round(Math.log2(players));

/** How many turns the first to finish takes, on average. */
export function turnsToWin(settings: DriveSettings, players: number): number {
  const rules = rulesOf(settings);
  const simulator = new Simulator(rules, players, 2 ** 32, settings.rollAgain);
  for (let game = 0; game < TRIAL_GAMES; game++) simulator.play();
  const given = settings.headStart ? sizeOf(headStartOf(rules)) : 0;
  return simulator.tally.meanTurns * (1 - given / fullSizeOf(rules));
}

/** In seconds: each game with the break after it, and what the evening needs only once. */
export interface Timing {
  readonly game: number;
  readonly once: number;
}

export function timingOf(
  settings: DriveSettings,
  seats: readonly Pick<Seat, 'paper'>[],
  turns: number,
): Timing {
  const cards = seats.filter(({ paper }) => paper).length;
  const isAllPaper = cards > 0 && cards === seats.length;
  const onPhones = Math.max(QUICKEST_ROUND, settings.pace / 1000);
  const round = isAllPaper ? PAPER_ROUND : Math.min(onPhones, cards > 0 ? PAPER_ROUND : Infinity);
  const scoring = cards > 0 ? COUNTING + (isAllPaper ? cards * TYPING : 0) : 0;
  const [each, once] = settings.totalsAtEnd ? [0, scoring] : [scoring, 0];
  return { game: turns * round + MOVING + each, once: CEREMONY + once };
}

export const gamesIn = (minutes: number, { game, once }: Timing): number =>
  Math.min(MAX_DRIVE_GAMES, Math.max(1, Math.floor((minutes * 60 - once) / game)));

/** To the nearest five. */
export const minutesFor = (games: number, { game, once }: Timing): number =>
  5 * Math.round((games * game + once) / 300);
