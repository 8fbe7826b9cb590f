// Property tests try the same cases on every run. Set BEETLE_TEST_SEED to explore others.
import fc from 'fast-check';

const DEFAULT_SEED = 42;

const setting = process.env.BEETLE_TEST_SEED;
const seed = setting ? Number(setting) : DEFAULT_SEED;
if (!Number.isSafeInteger(seed)) {
  throw new Error(`BEETLE_TEST_SEED must be a whole number, not "${setting}".`);
}
fc.configureGlobal({ seed });
