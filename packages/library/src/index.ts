// What `import ... from 'beetle-drive'` offers. Whatever is named here is supported for good.
export type {
  Face,
  Odds,
  Part,
  Parts,
  Rule,
  RuleSet,
  RuleSet as HouseRules,
  RulesName,
} from '@beetle/engine';
export { DEFAULT_DICE, MAX_DICE, MIN_DICE, RULE_SETS } from '@beetle/engine';
export { Beetle } from './beetle.ts';
export { Dice } from './dice.ts';
export { Die } from './die.ts';
export { type OddsOptions, odds } from './odds.ts';
export type {
  GameOptions,
  SimulatedGame,
  SimulatedGames,
  SimulatedRoll,
  SimulateOptions,
} from './simulate.ts';
export { simulate, simulateGames } from './simulate.ts';
