/**
 * The value below which this share of the samples lie.
 * @param {ArrayLike<number>} samples
 * @param {number} share
 */
export function quantile(samples, share) {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

/** @param {number[]} samples */
export const median = (samples) => quantile(samples, 0.5);

/**
 * The median, with the least and the most.
 * @param {number[]} samples
 * @param {number} decimals
 */
export function spread(samples, decimals) {
  const [middle, low, high] = [0.5, 0, 1].map((q) => quantile(samples, q).toFixed(decimals));
  return `${middle} (${low} to ${high})`;
}

/**
 * Prints a figure beside its target. A miss makes the benchmark exit 1.
 * @param {string} what
 * @param {number} value
 * @param {{ most: number } | { least: number }} target
 */
export function judge(what, value, target) {
  const met = 'most' in target ? value <= target.most : value >= target.least;
  const aim = 'most' in target ? `at most ${target.most}` : `at least ${target.least}`;
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${Number(value.toPrecision(3))} (${aim})`);
  if (!met) process.exitCode = 1;
}
