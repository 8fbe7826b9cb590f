import type { Creature as CreatureName } from '@beetle/engine';
import { beetle } from './beetle/beetle.ts';
import type { Creature } from './creature.ts';

/** Where each creature's art is. Only the beetle's comes with the page. */
export const FOLDERS: Readonly<Record<CreatureName, () => Promise<Creature>>> = {
  beetle: async () => beetle,
  snowman: async () => (await import('./snowman/snowman.ts')).snowman,
  chick: async () => (await import('./chick/chick.ts')).chick,
  pumpkin: async () => (await import('./pumpkin/pumpkin.ts')).pumpkin,
  own: async () => (await import('./own/rosette.tsx')).rosette,
};
