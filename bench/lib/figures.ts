/** The value below which this share of the samples lie. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

/** The median, with the least and the most. */
export function spread(samples: readonly number[], decimals: number): string {
  const [middle, low, high] = [0.5, 0, 1].map((q) => quantile(samples, q).toFixed(decimals));
  return `${middle} (${low} to ${high})`;
}

/** Prints a figure beside its target. A miss makes the benchmark exit 1. */
export function judge(what: string, value: number, target: { most: number } | { least: number }) {
  const met = 'most' in target ? value <= target.most : value >= target.least;
  const aim = 'most' in target ? `at most ${target.most}` : `at least ${target.least}`;
  console.log(`${met ? 'met   ' : 'MISSED'} ${what}: ${Number(value.toPrecision(3))} (${aim})`);
  if (!met) process.exitCode = 1;
}
