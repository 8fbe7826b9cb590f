import {
  FACES,
  type Face,
  headStartOf,
  mostOf,
  needsOf,
  OddsTable,
  partsOf,
  type RuleSet,
  rulesOf,
  stuckFaceIn,
  withRules,
} from '@beetle/engine';
import { useMemo } from 'preact/hooks';
import { Die } from '../../art/Die.tsx';
import { PartIcon } from '../../art/PartIcon.tsx';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { partWords } from '../../i18n/creature.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { useShareLink } from '../../room/inviting/network.ts';
import { isSameRules, keptRules, type Picked, pickedToQuery } from '../../room/rules-link.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { withNeedToggled, withPartAt } from './editing.ts';
import * as css from './RulesEditor.module.css';

const PLAYERS = 4;
const PARTS = partsOf('beetle');

interface EditorProps {
  readonly picked: Picked;
  /** It is also given rules that cannot be won. */
  readonly onChange: (rules: RuleSet) => void;
}

/** Six rows to change, under the beetle that they make and how long it will take. */
export function RulesEditor({ picked, onChange }: EditorProps) {
  const { headStart, rollAgain } = picked;
  const rules = rulesOf(withRules(picked.rules));
  const stuck = stuckFaceIn(rules);
  const turns = useMemo(() => {
    const beetles = Array(PLAYERS).fill(headStart ? headStartOf(rules) : {});
    return stuck ? 0 : Math.round(new OddsTable(rules, rollAgain).oddsOf(beetles).meanTurns);
  }, [rules, headStart, rollAgain]);
  return (
    <div class={css.editor}>
      <div class={css.preview}>
        <WholeBeetle still rules={rules} seat={6} />
        <p role="status" class={classes(stuck && 'error')}>
          {stuck ? words.stuck({ face: stuck }) : words.length({ turns, players: PLAYERS })}
        </p>
      </div>
      {FACES.map((face) => (
        <Row key={face} rules={rules} face={face} isStuck={face === stuck} onChange={onChange} />
      ))}
      {!stuck && <Share picked={picked} />}
    </div>
  );
}

interface RowProps extends Pick<EditorProps, 'onChange'> {
  readonly rules: RuleSet;
  readonly face: Face;
  readonly isStuck: boolean;
}

function Row({ rules, face, isStuck, onChange }: RowProps) {
  const rule = rules[face];
  const others = PARTS.filter(
    (part) => part !== rule.part && FACES.some((each) => rules[each].part === part),
  );
  const counts = Array.from({ length: mostOf('beetle', rule.part) }, (_, index) => index + 1);
  return (
    <fieldset class={classes(css.row, isStuck && css.stuck)} aria-label={words.row({ face })}>
      <Die face={face} />
      <PartIcon rules={rules} part={rule.part} />
      <select
        aria-label={words.part}
        value={rule.part}
        onChange={({ currentTarget }) =>
          onChange(withPartAt(rules, face, PARTS[currentTarget.selectedIndex] ?? rule.part))
        }
      >
        {PARTS.map((part) => (
          <option key={part} value={part}>
            {partWords(rules, part).name}
          </option>
        ))}
      </select>
      <select
        aria-label={words.count}
        value={rule.count}
        disabled={counts.length === 1}
        onChange={({ currentTarget }) =>
          onChange({ ...rules, [face]: { ...rule, count: Number(currentTarget.value) } })
        }
      >
        {counts.map((count) => (
          <option key={count} value={count}>
            {words.times({ count })}
          </option>
        ))}
      </select>
      <div class={css.needs}>
        <small>{words.needs({ count: needsOf(rule).length })}</small>
        {others.map((part) => (
          <label key={part}>
            <input
              type="checkbox"
              class="cover"
              aria-label={partWords(rules, part).after}
              checked={needsOf(rule).includes(part)}
              onChange={() => onChange(withNeedToggled(rules, face, part))}
            />
            <PartIcon rules={rules} part={part} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Share({ picked }: Pick<EditorProps, 'picked'>) {
  const { shown, copied, copy } = useCopy();
  const link = useShareLink(`${HOME_PATH}?${pickedToQuery(picked)}`);
  const own = keptRules();
  if (!link) return null;
  return (
    <div class={css.share}>
      <p class="hint">{own && isSameRules(own, picked.rules) ? words.kept : words.share}</p>
      <p class="room-link" translate={false} ref={shown}>
        {link}
      </p>
      <CopyButton copied={copied} onClick={copy} />
    </div>
  );
}
