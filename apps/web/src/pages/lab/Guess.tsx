import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { lab as words } from '../../i18n/compiled/lab.ts';
import type { Scales } from '../../ui/charts/Chart.tsx';
import * as css from './Guess.module.css';

export interface Guessing {
  /** One for each bar, from left to right. Its value is the lowest that the bar holds. */
  readonly choices: readonly { readonly value: number; readonly name: string }[];
  readonly guess: number | undefined;
  onGuess(value: number | undefined): void;
}

/** A chart's question, and the list from which a guess is picked. */
export function GuessBox({ question, choices, guess, onGuess }: Guessing & { question: string }) {
  const id = useId();
  return (
    <span class={css.box}>
      <span id={id}>{question}</span>
      <select
        aria-label={words.yourGuess}
        aria-describedby={id}
        value={guess ?? ''}
        onChange={({ currentTarget: { value } }) => onGuess(value ? Number(value) : undefined)}
      >
        <option value="">{words.guess}</option>
        {choices.map(({ value, name }) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

interface MarksProps extends Guessing {
  readonly scales: Scales;
  /** How many values share a bar, and the count at the top of the chart. */
  readonly width: number;
  readonly top: number;
  readonly children: ComponentChildren;
}

/** The guess as a flag behind a chart's other marks, and a column for each bar that takes a tap. */
export function GuessMarks({ scales, width, top, children, choices, guess, onGuess }: MarksProps) {
  const { x, y, em } = scales;
  const column = (value: number) => ({
    x: x(value - 0.5),
    y: y(top),
    width: x(width) - x(0),
    height: y(0) - y(top),
  });
  const at = choices.findIndex(({ value }) => value === guess);
  const chosen = choices[at];
  const middle = x((guess ?? 0) + (width - 1) / 2);
  // The words fly towards the middle, so that they stay on the chart.
  const side = at < choices.length / 2 ? 1 : -1;
  return (
    <>
      {chosen && <rect class={css.chosen} {...column(chosen.value)} />}
      {children}
      {chosen && (
        <g class={css.flag} transform={`translate(${middle} ${y(top)})`}>
          <path d={`M0 0V${y(0) - y(top)}`} />
          <circle r={0.45 * em} />
          <text x={side * 0.8 * em} dy="0.35em" text-anchor={side > 0 ? 'start' : 'end'}>
            {words.guessed({ guess: chosen.name })}
          </text>
        </g>
      )}
      {choices.map(({ value }) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the list does this for a keyboard
        <rect key={value} class={css.column} {...column(value)} onClick={() => onGuess(value)} />
      ))}
    </>
  );
}
