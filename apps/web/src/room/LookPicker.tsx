import {
  LOOK_COUNT,
  type Look,
  type SeatId,
  SHAPE_COUNT,
  SHAPED_PARTS,
  type ShapedPart,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Creature } from '../art/creature.ts';
import { artOf } from '../art/creatures.ts';
import { colourClass, lookOf } from '../art/look.ts';
import { PartIcon } from '../art/PartIcon.tsx';
import { WholeBeetle } from '../art/WholeBeetle.tsx';
import { looks as words } from '../i18n/compiled/looks.ts';
import { classes } from '../platform/classes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Radio } from '../ui/Radio.tsx';
import { lookRules, lookWords } from './creature-words.ts';
import * as css from './LookPicker.module.css';
import { useRoom } from './session.ts';

interface LookProps {
  readonly seat: SeatId;
}

export const LookDialog = ({ seat, onClose }: LookProps & { readonly onClose: () => void }) => {
  const { state } = useRoom().view;
  return (
    <Dialog title={state && lookWords(state).yours} onClose={onClose}>
      <LookPicker seat={seat} />
    </Dialog>
  );
};

/** A seat's colour, its stock beetle and the shapes of that one's parts. Each choice is sent as it is made. */
export function LookPicker({ seat }: LookProps) {
  const room = useRoom();
  const { state, pending } = room.view;
  const sent = pending.flatMap((each) =>
    each.type === 'choose-look' && each.seat === seat ? each.look : [],
  );
  const look = sent.pop() ?? lookOf(seat);
  const choose = (change: Partial<Look>) =>
    room.act({ type: 'choose-look', seat, look: { ...look, ...change } });
  const rules = lookRules(state);
  const creature = artOf(rules);
  const others = state && state.seats.length <= LOOK_COUNT ? state.seats : [];
  const taken = others.filter(({ id }) => id !== seat).map(({ id }) => lookOf(id).colour);
  return (
    <div class={classes(css.picker, colourClass(look.colour))}>
      <div class={css.mirror}>
        <WholeBeetle still rules={rules} seat={seat} look={look} />
      </div>
      <Choices
        legend={words.colour}
        names={Object.values(words.colours)}
        chosen={look.colour}
        taken={taken}
        onChoose={(colour) => choose({ colour })}
        draw={(colour) => <span class={classes(css.swatch, colourClass(colour))} />}
      />
      <Choices
        legend={words.pattern}
        names={Object.values(words.beetles)}
        chosen={look.beetle}
        onChoose={(beetle) => choose({ beetle, shapes: {} })}
        draw={(beetle) => (
          <WholeBeetle still rules={rules} seat={seat} look={{ ...look, beetle, shapes: {} }} />
        )}
      />
      {creature &&
        shapedOn(creature, look).map((part) => (
          <Choices
            key={part}
            legend={words.parts[part]}
            names={Object.values(words.shapes[part])}
            chosen={shapeIn(creature, look, part)}
            onChoose={(shape) => choose(withShape(look, part, shape))}
            draw={(shape) => (
              <PartIcon rules={rules} part={part} look={withShape(look, part, shape)} />
            )}
          />
        ))}
    </div>
  );
}

const withShape = (look: Look, part: ShapedPart, shape: number): Look => ({
  ...look,
  shapes: { ...look.shapes, [part]: shape },
});

const SHAPES = [...Array(SHAPE_COUNT).keys()];

const breedWith = (creature: Creature, look: Look) => JSON.stringify(creature.breedOf(look));

/** The parts that this creature has in every shape. */
const shapedOn = (creature: Creature, look: Look): ShapedPart[] =>
  SHAPED_PARTS.filter((part) => {
    const breeds = SHAPES.map((shape) => breedWith(creature, withShape(look, part, shape)));
    return new Set(breeds).size === SHAPE_COUNT;
  });

/** The shape that was chosen, or else the one that the creature comes with. */
const shapeIn = (creature: Creature, look: Look, part: ShapedPart): number =>
  SHAPES.findIndex(
    (shape) => breedWith(creature, withShape(look, part, shape)) === breedWith(creature, look),
  );

interface ChoicesProps {
  readonly legend: string;
  readonly names: readonly string[];
  readonly chosen: number;
  readonly taken?: readonly number[];
  onChoose(index: number): void;
  draw(index: number): ComponentChildren;
}

function Choices({ legend, names, chosen, taken, onChoose, draw }: ChoicesProps) {
  const id = useId();
  return (
    <fieldset class={css.choices}>
      <legend>{legend}</legend>
      {names.map((name, index) => (
        <Radio
          key={name}
          name={id}
          aria-label={name}
          checked={index === chosen}
          disabled={taken?.includes(index)}
          onChange={() => onChoose(index)}
        >
          <span class={css.choice}>{draw(index)}</span>
        </Radio>
      ))}
    </fieldset>
  );
}
