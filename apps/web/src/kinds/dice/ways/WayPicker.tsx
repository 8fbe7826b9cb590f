import type { Face } from '@beetle/engine';
import { Die } from '../../../art/Die.tsx';
import { colourClass } from '../../../art/look.ts';
import { refusals } from '../../../i18n/compiled/refusals.ts';
import { ways as words } from '../../../i18n/compiled/ways.ts';
import { classes } from '../../../platform/classes.ts';
import { Cup } from '../cups/Cup.tsx';
import * as css from './WayPicker.module.css';
import { WAY_NAMES, type Way } from './ways.ts';

/** The dice in each way's picture, and how many of them, from the first, are held. */
const PICTURES: Readonly<Record<Way, { faces: readonly Face[]; held: number }>> = {
  free: { faces: [5, 2, 6, 3], held: 0 },
  five: { faces: [4, 4, 4, 2, 6], held: 3 },
  six: { faces: [1, 5, 3, 2, 6, 4], held: 2 },
  one: { faces: [6], held: 0 },
  cups: { faces: [], held: 0 },
};

const WayPicture = ({ way }: { readonly way: Way }) => (
  <span class={css.picture} data-way={way}>
    {PICTURES[way].faces.map((face, index) => (
      <Die key={index} face={face} class={classes(index < PICTURES[way].held && css.kept)} />
    ))}
    {way === 'cups' && [0, 2].map((colour) => <Cup key={colour} class={colourClass(colour)} />)}
  </span>
);

interface WayPickerProps {
  readonly chosen: Way | undefined;
  readonly seeded?: boolean;
  readonly onChoose: (way: Way) => void;
}

/** A picture for each way to play. */
export const WayPicker = ({ chosen, seeded, onChoose }: WayPickerProps) => (
  <div class={css.ways}>
    {WAY_NAMES.map((way) => {
      const isBarred = way === 'cups' && seeded;
      return (
        <button
          key={way}
          type="button"
          aria-pressed={way === chosen}
          disabled={isBarred}
          onClick={() => onChoose(way)}
        >
          <WayPicture way={way} />
          <span>
            <b>{words.name[way]}</b>{' '}
            <small>{isBarred ? refusals['seeded-cups'] : words.hint[way]}</small>
          </span>
        </button>
      );
    })}
  </div>
);

interface WaysButtonProps {
  readonly way: Way | undefined;
  readonly onPress: () => void;
}

/** Leads to the picker, and shows the way that is being played. */
export const WaysButton = ({ way, onPress }: WaysButtonProps) => (
  <button
    type="button"
    class={classes('button', css.opener)}
    aria-haspopup="dialog"
    onClick={onPress}
  >
    {way && <WayPicture way={way} />}
    {words.title}
  </button>
);
