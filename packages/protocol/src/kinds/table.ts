import { clashIn, PROMPTS, STAGES } from '@beetle/engine';
import { count, flag, oneOf, optional, seeding } from '../fields.ts';
import { play } from '../play.ts';
import type { KindSchemas } from '../room.ts';

export const table: KindSchemas<'table'> = {
  settings: {
    ...play.settings,
    everyoneFinishes: flag,
    together: flag,
    prompt: oneOf(['none', ...PROMPTS]),
    freehand: flag,
  },
  commands: {
    ...play.commands,
    'set-seed': seeding,
    ready: { seat: count, on: flag, game: optional(count) },
    'finish-drawing': { seat: count, game: count, on: flag },
    advance: { game: count, step: count, skip: optional(flag) },
  },
  events: {
    ...play.events,
    'seed-set': seeding,
    readied: { seat: count, on: flag },
    'drawing-finished': { seat: count, on: flag },
    advanced: { stage: oneOf(STAGES), beetle: optional(count) },
  },
  flawIn: (request) =>
    clashIn(request) ? '"together" cannot go with "seed" or "rollAgain".' : null,
};
