import { playerCount } from './inputs.ts';

interface Players {
  readonly players?: number | undefined;
  readonly names?: readonly string[] | undefined;
}

/** A name for every player. */
export function namesIn({ players, names }: Players): string[] {
  if (names !== undefined && !(Array.isArray(names) && names.every((n) => typeof n === 'string'))) {
    throw new TypeError('The names are an array of strings.');
  }
  const length = playerCount(players === undefined ? names?.length : players);
  if (names && names.length !== length) {
    throw new RangeError(`There are ${length} players but ${names.length} names.`);
  }
  return Array.from({ length }, (_, index) => names?.[index] || `Player ${index + 1}`);
}
