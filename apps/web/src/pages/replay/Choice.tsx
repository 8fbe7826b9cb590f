import { useId } from 'preact/hooks';
import { directionOf } from '../../room/Name.tsx';
import * as css from './Choice.module.css';

interface ChoiceProps {
  readonly label: string;
  readonly value: number;
  readonly options: readonly (readonly [value: number, text: string])[];
  onChoose(value: number): void;
}

/** A labelled list from which one number is picked. */
export function Choice({ label, value, options, onChoose }: ChoiceProps) {
  const id = useId();
  return (
    <div class={css.choice}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        dir={directionOf(options.find(([each]) => each === value)?.[1] ?? '')}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
