import { memo } from '../platform/memo.tsx';
import * as css from './CountPicker.module.css';

interface CountPickerProps {
  readonly label: string;
  readonly least: number;
  readonly most: number;
  readonly chosen: number;
  readonly onChoose: (count: number) => void;
}

const Counts = memo(({ least, most }: Pick<CountPickerProps, 'least' | 'most'>) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index).map((count) => (
    <option key={count} value={count}>
      {count}
    </option>
  )),
);

export const CountPicker = ({ label, least, most, chosen, onChoose }: CountPickerProps) => (
  <label class={css.countPicker}>
    {label}
    <select value={chosen} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
      <Counts least={least} most={most} />
    </select>
  </label>
);
