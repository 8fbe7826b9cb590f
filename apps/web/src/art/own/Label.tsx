import * as own from './rosette.module.css';

const LARGEST = 0.62;
const LEADING = 1.05;

/** A label may break after a space or a hyphen, or before an ideograph. */
const UNBROKEN = /.+?(?:[\s-]+|(?=\p{Ideographic})|$)/gu;

/** A line's width, in ems. */
function emsOf(line: string): number {
  const ruler = document.createElement('canvas').getContext('2d');
  if (!ruler) return line.length;
  ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(line).width / 100;
}

/** The largest type, as a share of a circle's radius, at which the corners of every line are inside it. */
function sizeOf(lines: readonly string[]): number {
  const reaches = lines.map((line, row) =>
    Math.hypot(emsOf(line) / 2, Math.abs(row - (lines.length - 1) / 2) * LEADING + 0.45),
  );
  return Math.min(LARGEST, 1 / Math.max(...reaches));
}

/** Every way to set some words in up to `most` lines. */
const settingsOf = (words: readonly string[], most: number): string[][] => [
  [words.join('').trim()],
  ...(most > 1 ? words.slice(1) : []).flatMap((_, at) =>
    settingsOf(words.slice(at + 1), most - 1).map((rest) => [
      words
        .slice(0, at + 1)
        .join('')
        .trim(),
      ...rest,
    ]),
  ),
];

function bestSetting(text: string) {
  const all = settingsOf(text.match(UNBROKEN) ?? [], 3).map((lines) => ({
    lines,
    size: sizeOf(lines),
  }));
  return all.reduce((best, each) => (each.size > best.size ? each : best));
}

/** A hall draws the same six labels hundreds of times. */
const fitted = new Map<string, ReturnType<typeof bestSetting>>();

/** Users' text, as large as will go in a circle around the origin. */
export function Label({ text, radius }: { readonly text: string; readonly radius: number }) {
  const { lines, size } = fitted.get(text) ?? bestSetting(text);
  fitted.set(text, { lines, size });
  return (
    <g class={own.label} transform={`scale(${(size * radius) / 20})`} translate={false}>
      {lines.map((line, row) => (
        <text key={row} y={20 * ((row - (lines.length - 1) / 2) * LEADING + 0.35)}>
          {line}
        </text>
      ))}
    </g>
  );
}
