import { FACES, type RuleSet } from '@beetle/engine';
import { Beetle } from '../../art/Beetle.tsx';
import { Die } from '../../art/Die.tsx';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { howToPlay as words } from '../../i18n/compiled/howToPlay.ts';
import { Icon } from '../../ui/Icon.tsx';
import * as css from './PictureGuide.module.css';
import { Rules } from './Rules.tsx';

/** The parts that need no other. */
const firstParts = (rules: RuleSet) =>
  Object.fromEntries(
    FACES.map((face) => [rules[face].part, rules[face].needs === null ? 1 : 0] as const),
  );

/** The whole game in four pictures. */
export const PictureGuide = ({ rules }: { readonly rules: RuleSet }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
  <ol class={css.guide} tabIndex={0}>
    <li>
      <div class={css.picture} aria-hidden>
        <Die class={css.die} face={6} />
      </div>
      <p>{words.roll}</p>
    </li>
    <li class={css.key}>
      <p>{words.parts}</p>
      <Rules rules={rules} />
    </li>
    <li>
      <div class={css.picture} aria-hidden>
        <Beetle rules={rules} parts={firstParts(rules)} seat={2} still />
        <span class={css.pencil}>
          <Icon name="pencil" />
        </span>
      </div>
      <p>{words.draw}</p>
    </li>
    <li>
      <div class={css.picture} aria-hidden>
        <WholeBeetle rules={rules} seat={2} still />
      </div>
      <p>{words.win}</p>
    </li>
  </ol>
);
