import { isPart, type Odds, OddsTable, PARTS, type Parts, type RulesChoice } from '@beetle/engine';
import { optionsIn, playerCount, rollsAgain, rulesFrom, within } from './inputs.ts';

export interface OddsOptions {
  readonly rules?: RulesChoice | undefined;
  /** A roll that gains a part earns another, in the same turn. */
  readonly rollAgain?: boolean | undefined;
  /** A number of players at the start of a game (by default 4), or each one's parts so far. */
  readonly players?: number | readonly Parts[] | undefined;
  /** The player who rolls next, counted from 1. By default the first. */
  readonly next?: number | undefined;
}

/** The exact odds from the start of a game, or from any position. Nothing is sampled. */
export function odds(options: OddsOptions = {}): Odds {
  const {
    rules,
    players,
    next = 1,
  } = optionsIn(options, ['players', 'rules', 'next', 'rollAgain']);
  const beetles = isList(players)
    ? players.map(known)
    : new Array<Parts>(playerCount(players)).fill({});
  const turn = within('The next player', next, 1, playerCount(beetles.length)) - 1;
  return new OddsTable(rulesFrom(rules), rollsAgain(options)).oddsOf(beetles, turn);
}

const isList = (players: OddsOptions['players']): players is readonly Parts[] =>
  Array.isArray(players);

/** Refuses `{ legs: 3 }` or a whole `Beetle`, either of which would pass for an empty beetle. */
function known(parts: Parts): Parts {
  const plain = Object.getPrototypeOf(parts ?? 0) === Object.prototype;
  if (plain && Object.keys(parts).every(isPart)) return parts;
  throw new TypeError(`A player's parts are counts of ${PARTS.join(', ')}, as in { body: 1 }.`);
}
