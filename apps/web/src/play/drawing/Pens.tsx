import type { Player, PlayState } from '@beetle/engine';
import { useId } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { PartIcon } from '../../art/PartIcon.tsx';
import { drawing as words } from '../../i18n/compiled/drawing.ts';
import { classes } from '../../platform/classes.ts';
import { useRoom } from '../../room/session.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Radio } from '../../ui/Radio.tsx';
import { Easel, placeAt, spotsOf } from './easel.ts';
import { PALETTE } from './Ink.tsx';
import * as css from './Pens.module.css';

/** The space bar still rolls after a click on a pen. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

/** The part being drawn, which leads on to the next, then the colours, undo and the rubber. */
export function Pens({ state, player }: { readonly state: PlayState; readonly player: Player }) {
  const easel = useRoom().helper(Easel);
  const id = useId();
  const spot = easel.spotFor(state, player);
  if (!spot) return null;
  const spots = spotsOf(spot.game, player);
  const next = spots[(spots.map(placeAt).indexOf(placeAt(spot)) + 1) % spots.length] ?? spot;
  function pick(colour: number) {
    easel.colour.value = colour;
    easel.stir();
  }
  return (
    <fieldset
      class={classes(css.pens, lookClass(player.seat))}
      aria-label={words.pens}
      onMouseDown={keepFocus}
    >
      <button type="button" aria-label={words.nextPart} onClick={() => easel.choose(next)}>
        <PartIcon part={spot.part} />
      </button>
      {Object.values(words.colours).map((name, colour) => (
        <Radio
          key={name}
          name={id}
          aria-label={name}
          checked={colour === easel.colour.value}
          onChange={() => pick(colour)}
        >
          <span class={classes(css.swatch, PALETTE[colour])} />
        </Radio>
      ))}
      <button type="button" aria-label={words.undo} onClick={() => easel.undo(spot)}>
        <Icon name="undo" />
      </button>
      <button type="button" aria-label={words.rubOut} onClick={() => easel.rubOut(spot)}>
        <Icon name="rub" />
      </button>
    </fieldset>
  );
}
