import { helpfulFaces, type Parts, type RuleSet } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { PartIcon } from '../../art/PartIcon.tsx';
import { beetle as words } from '../../i18n/compiled/beetle.ts';
import { partWords } from '../../i18n/creature.ts';
import { memo } from '../../platform/memo.tsx';
import * as css from './HelpfulFaces.module.css';

/** The faces that would add a part to this beetle now. */
export const HelpfulFaces = memo(
  ({ rules, parts }: { readonly rules: RuleSet; readonly parts: Parts }) => (
    <div class={css.helpful}>
      <span aria-hidden="true">{words.hopeFor}</span>
      <ul aria-label={words.helpful}>
        {helpfulFaces(rules, parts).map((face) => (
          <li key={face}>
            <Die face={face} label={partWords(rules, rules[face].part).wanted({ face })} />
            <PartIcon rules={rules} part={rules[face].part} />
          </li>
        ))}
      </ul>
    </div>
  ),
);
