import { completeParts, countOf, type RuleSet } from '@beetle/engine';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { partWords } from '../../i18n/creature.ts';
import { Icon } from '../../ui/Icon.tsx';
import * as css from './PartPicker.module.css';
import { Surroundings } from './Surroundings.tsx';
import { placeAt, type Spot } from './spots.ts';
import type { Subject } from './subject.ts';

export function nameOfSpot(rules: RuleSet, { part, index }: Spot): string {
  const name = partWords(rules, part).name;
  return countOf(completeParts(rules), part) > 1
    ? words.nthPart({ part: name, number: index + 1 })
    : name;
}

interface PartPickerProps {
  readonly subject: Subject;
  readonly spots: readonly Spot[];
  onPick(spot: Spot): void;
}

/** A picture of each part that can be drawn, in its place. */
export const PartPicker = ({ subject, spots, onPick }: PartPickerProps) => (
  <ul class={css.parts}>
    {spots.map((spot) => (
      <li key={placeAt(spot)}>
        <button type="button" onClick={() => onPick(spot)}>
          <Surroundings subject={subject} spot={spot} isInked />
          <span>{nameOfSpot(subject.rules, spot)}</span>
          {subject.sketch.has(placeAt(spot)) && (
            <strong role="img" aria-label={words.isDrawn}>
              <Icon name="tick" />
            </strong>
          )}
        </button>
      </li>
    ))}
  </ul>
);
