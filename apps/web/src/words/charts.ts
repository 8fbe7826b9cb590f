const NUMBER = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 6 });

/** A number with its thousands marked. */
export const grouped = (value: number): string => NUMBER.format(value);

/** A count with its thousands marked, and its noun. */
export const many = (count: number, one: string): string =>
  `${grouped(count)} ${one}${count === 1 ? '' : 's'}`;

const strays = (outside: number): string =>
  outside === 0
    ? 'Every face is in that range.'
    : `${outside === 1 ? 'One face is' : `${outside} faces are`} outside it. Even with a fair die, some face is outside up to 1 time in 4.`;

export const charts = {
  figures: 'Show the figures',
  faces: {
    title: 'Faces rolled',
    face: 'Face',
    times: 'Times rolled',
    expected: 'Expected',
    usual: 'Usual range',
    range: (low: number, high: number) => `${grouped(low)} to ${grouped(high)}`,
    none: 'No die has been rolled.',
    summary: (rolls: number, range: string, outside: number) =>
      `In ${many(rolls, 'roll')}, chance gives a face ${range} times, at least 19 times in 20. ${strays(outside)}`,
  },
};
