import { FACES, type Face, needsOf, type Rule, type RuleSet } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { PartIcon } from '../../art/PartIcon.tsx';
import { beetle as words } from '../../i18n/compiled/beetle.ts';
import { common } from '../../i18n/compiled/common.ts';
import { partWords } from '../../i18n/creature.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import * as css from './Rules.module.css';

/** The faces in the order in which a beetle can grow: the body, then the head, then the rest. */
function inGrowingOrder(rules: RuleSet): Face[] {
  const carried = (face: Face) =>
    FACES.some((other) => needsOf(rules[other]).includes(rules[face].part));
  const rank = (face: Face) => (rules[face].needs === null ? 0 : carried(face) ? 1 : 2);
  return [...FACES].sort((a, b) => rank(a) - rank(b));
}

function orderOf(rule: Rule, rules: RuleSet): string {
  const [one, ...more] = needsOf(rule);
  if (!one) return rule.count > 1 ? words.anyTime : words.first;
  if (more.length > 1)
    return words.afterSeveral({
      faces: FACES.filter((face) => needsOf(rule).includes(rules[face].part)).join(common.comma),
    });
  return more.reduce<string>(
    (either, part) => words.or({ either, or: partWords(rules, part).after }),
    partWords(rules, one).after,
  );
}

/** A rule set in pictures: each face beside the part it draws. */
export const Rules = ({ rules }: { readonly rules: RuleSet }) => (
  <ul class={css.rules} aria-label={words.howToPlay}>
    {inGrowingOrder(rules).map((face) => {
      const rule = rules[face];
      const amount = partWords(rules, rule.part).amount(rule);
      return (
        <li key={face}>
          <Die class={css.die} face={face} label={words.die({ face })} />
          <PartIcon class={css.partIcon} rules={rules} part={rule.part} />
          <strong translate={!rule.label} style={{ '--letters': amount.length }}>
            {amount}
          </strong>
          <small>{orderOf(rule, rules)}</small>
        </li>
      );
    })}
  </ul>
);

export const RulesCard = ({ rules, class: placed }: { readonly rules: RuleSet } & Placed) => (
  <section class={classes('card', css.rulesCard, placed)}>
    <h2>{words.howToPlay}</h2>
    <Rules rules={rules} />
  </section>
);
