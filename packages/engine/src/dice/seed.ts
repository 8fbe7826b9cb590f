export const MAX_SEED = 4_294_967_295;

/** Whether a value can seed the die: a whole number from 0 to MAX_SEED. */
export const isSeed = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= MAX_SEED;
