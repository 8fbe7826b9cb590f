// For the `beetle` program, which shares the library's defaults. Not published.
export { DEFAULT_PLAYERS, randomSeed } from './inputs.ts';
export { namesIn } from './names.ts';
