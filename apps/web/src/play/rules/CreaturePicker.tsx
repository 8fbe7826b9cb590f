import { CREATURES, type Creature, creatureOf, type RulesChoice, rulesIn } from '@beetle/engine';
import { useId, useRef } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { beetle as words } from '../../i18n/compiled/beetle.ts';
import { creatureWords } from '../../i18n/creature.ts';
import { keptRules } from '../../room/kept-rules.ts';
import { isLittleOnes, littleOnesOf, usualRulesOf } from '../../room/rules-name.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Radio } from '../../ui/Radio.tsx';
import * as css from './tiles.module.css';

/** Whose colour each picture has: one that suits it. */
const SEATS = [1, 2, 3, 6, 5];

interface CreaturePickerProps {
  readonly chosen: RulesChoice;
  /** Marked in place of the chosen one, while its rules are being made. */
  readonly making?: Creature | null;
  onChoose(rules: RulesChoice): void;
  /** An own creature was chosen, and this device has none yet. */
  onMakeOwn(): void;
}

/** What each picture stands for. Little ones stay little, and the chosen rules stay as they are. */
function rulesFor(creature: Creature, chosen: RulesChoice, own: RulesChoice | null) {
  if (creature === creatureOf(rulesIn(chosen))) return chosen;
  if (creature === 'own') return own ?? keptRules(creature);
  return isLittleOnes(chosen) ? littleOnesOf(creature) : usualRulesOf(creature);
}

/** A picture of each creature, to choose one by. */
export function CreaturePicker({ chosen, making, onChoose, onMakeOwn }: CreaturePickerProps) {
  const id = useId();
  // One that was made on another device stays on offer while another creature is tried.
  const own = useRef<RulesChoice | null>(null);
  if (creatureOf(rulesIn(chosen)) === 'own') own.current = chosen;
  const marked = making ?? creatureOf(rulesIn(chosen));
  return (
    <fieldset class={css.creatures} aria-label={words.whichCreature}>
      {CREATURES.map((creature, at) => {
        const choice = rulesFor(creature, chosen, own.current);
        const seat = SEATS[at] ?? at;
        const name = choice ? creatureWords(rulesIn(choice)).name : words.yourOwn;
        // Once another creature has been chosen, the page speaks only of that one.
        const isNamed = marked === 'beetle' || creature === marked || creature === 'own';
        return (
          <Radio
            key={creature}
            class={lookClass(seat)}
            name={id}
            aria-label={name}
            checked={creature === marked}
            onChange={() => (choice ? onChoose(choice) : onMakeOwn())}
          >
            <span class={css.tile} translate={creature !== 'own' || !choice}>
              {choice ? <WholeBeetle still rules={rulesIn(choice)} seat={seat} /> : <Blank />}
              <span class={isNamed ? undefined : css.unnamed}>{name}</span>
            </span>
          </Radio>
        );
      })}
    </fieldset>
  );
}

const Blank = () => (
  <span class={css.blank}>
    <Icon name="pencil" />
  </span>
);
