import { type BaseState, DEFAULT_RULES, rulesOf, type WithRules } from '@beetle/engine';
import { creatureWords } from '../i18n/creature.ts';

type Room = BaseState & { readonly settings?: object; readonly game?: WithRules | null };

/** The sentences for the creature of a room's latest game, or of its first if that has yet to begin. */
export const gameWords = ({ game, settings }: Room) =>
  creatureWords(rulesOf(game ?? { rules: DEFAULT_RULES, ...settings }));

/** The same for the creature that a look is chosen for: between games, the next one's. */
export const lookWords = (room: Room) =>
  gameWords(room.phase === 'playing' ? room : { ...room, game: null });
