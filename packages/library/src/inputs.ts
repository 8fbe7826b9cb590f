import {
  checkRules,
  DEFAULT_RULES,
  largeSeedFrom,
  MAX_PLAYERS,
  MAX_SEED,
  RULES_NAMES,
  type RuleSet,
  type RulesChoice,
  rulesOf,
} from '@beetle/engine';

// Callers may be plain JavaScript, so whatever the types promise is checked here as well.

export const DEFAULT_PLAYERS = 4;

/** A global in browsers and in Node alike. */
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };

export const randomSeed = (): number =>
  largeSeedFrom(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);

export function rulesFrom(choice: RulesChoice = DEFAULT_RULES): RuleSet {
  if (typeof choice === 'object' && choice !== null) {
    const checked = checkRules(choice);
    if (checked.ok) return checked.rules;
    throw new RangeError(`${checked.message}.`);
  }
  if (RULES_NAMES.includes(choice)) return rulesOf({ rules: choice });
  throw new RangeError(`The rules are one of ${RULES_NAMES.join(', ')}, not ${shown(choice)}.`);
}

export function rollsAgain({
  rollAgain = false,
}: {
  readonly rollAgain?: boolean | undefined;
}): boolean {
  if (typeof rollAgain === 'boolean') return rollAgain;
  throw new TypeError(`rollAgain is true or false, not ${shown(rollAgain)}.`);
}

/** Returns the value, or throws an error that begins with `subject`. */
export function within(subject: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${subject} is a whole number from ${min} to ${max}, not ${shown(value)}.`);
}

export const validSeed = (seed: number = randomSeed()): number =>
  within('A seed', seed, 0, MAX_SEED);

export const playerCount = (players: number = DEFAULT_PLAYERS): number =>
  within('The number of players', players, 1, MAX_PLAYERS);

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

/** Refuses `simulate(42)` and `simulate({ sed: 42 })`, which would otherwise play a random game. */
export function optionsIn<Options>(options: Options, known: readonly (keyof Options)[]): Options {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new TypeError(`Options go in an object, as in { players: 4 }, not ${shown(options)}.`);
  }
  const stray = Object.keys(options).find((key) => !known.some((name) => name === key));
  if (stray === undefined) return options;
  throw new TypeError(`The options are ${known.join(', ')}, not ${shown(stray)}.`);
}

function shown(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'string' || typeof value === 'object'
    ? JSON.stringify(value)
    : String(value);
}
