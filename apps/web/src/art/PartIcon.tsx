import type { Look, Part, RuleSet } from '@beetle/engine';
import type { Placed } from '../platform/classes.ts';
import { memo } from '../platform/memo.tsx';
import { artOf } from './creatures.ts';
import { Picture } from './Picture.tsx';

interface PartIconProps extends Placed {
  readonly rules: RuleSet;
  readonly part: Part;
  readonly look?: Look;
}

const FIRST_LOOK: Look = { colour: 0, beetle: 0, shapes: {} };
const ALONE = {
  drawn: true,
  isGuide: false,
  isDrawnOn: false,
  index: 0,
  count: 1,
  parts: {},
  whole: {},
};

/** A small picture of one part, in the colour of the player around it, if there is one. */
export const PartIcon = memo(({ rules, part, look = FIRST_LOOK, class: placed }: PartIconProps) => {
  const creature = artOf(rules);
  return (
    <Picture viewBox="-50 -50 100 100" class={placed}>
      {creature?.parts[part]?.icon({ ...ALONE, rules, look, breed: creature.breedOf(look) })}
    </Picture>
  );
});
