import { choiceOf, creatureOf, type RuleSet, rulesIn, rulesOf } from '@beetle/engine';
import { useId } from 'preact/hooks';
import { lookClass } from '../../art/look.ts';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { lobby as words } from '../../i18n/compiled/lobby.ts';
import { useShownSettings } from '../../play/shown-settings.ts';
import { littleOnesOf, usualRulesOf } from '../../room/rules-name.ts';
import { isSameRules } from '../../room/rules-text.ts';
import { useRoom } from '../../room/session.ts';
import { Radio } from '../../ui/Radio.tsx';
import * as css from './GameChoice.module.css';
import type { TableRoomProps } from './props.ts';

/** The two games that most tables want, for the chosen creature. With a seed, everyone cannot roll at once. */
function gamesFor(seed: number | null, chosen: RuleSet) {
  const creature = creatureOf(chosen);
  // An own creature may begin with any face, and has no smaller form.
  const isOwn = creature === 'own';
  const [usual, little] = isOwn
    ? [chosen, chosen]
    : [usualRulesOf(creature), littleOnesOf(creature)];
  const together = seed === null;
  return [
    {
      name: words.traditional,
      hint: isOwn ? words.own.traditionalHint : words.traditionalHint,
      terms: { rules: usual, headStart: false, together: false, rollAgain: false },
    },
    {
      name: words.family,
      hint: (isOwn ? words.own.familyHint : words.familyHint)({ together }),
      terms: { rules: little, headStart: true, together, rollAgain: false },
    },
  ];
}

/** For a host in the lobby. Neither is marked once the rules have been changed to others. */
export function GameChoice({ state }: TableRoomProps) {
  const room = useRoom();
  const id = useId();
  const settings = useShownSettings(state.settings);
  const isChosen = ({ rules, ...ways }: ReturnType<typeof gamesFor>[number]['terms']) =>
    isSameRules(rules, choiceOf(settings)) &&
    Object.entries(ways).every(([name, on]) => Reflect.get(settings, name) === on);
  return (
    <fieldset class={css.games} aria-label={words.whichGame}>
      {gamesFor(state.seed, rulesOf(settings)).map(({ name, hint, terms }, index) => (
        <Radio
          key={name}
          class={lookClass(index + 1)}
          name={id}
          checked={isChosen(terms)}
          onChange={() => room.act({ type: 'configure', ...terms })}
        >
          <span class={css.game}>
            <WholeBeetle still rules={rulesIn(terms.rules)} seat={index + 1} />
            <b>{name}</b> <small>{hint}</small>
          </span>
        </Radio>
      ))}
    </fieldset>
  );
}
