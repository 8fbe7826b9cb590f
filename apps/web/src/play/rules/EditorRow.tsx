import {
  creatureOf,
  FACES,
  type Face,
  type LabelFlaw,
  mostOf,
  needsOf,
  partsOf,
} from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { PartIcon } from '../../art/PartIcon.tsx';
import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { partWords } from '../../i18n/creature.ts';
import { classes } from '../../platform/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Draft } from './draft.ts';
import { withNeedToggled, withPartAt, withRow } from './editing.ts';
import * as css from './editor.module.css';
import { LabelBox } from './LabelBox.tsx';

interface FaceProps {
  readonly draft: Draft;
  readonly face: Face;
}

interface RowProps extends FaceProps {
  readonly isStuck: boolean;
  readonly flaw: LabelFlaw | undefined;
  onDraw(): void;
}

/** What one face draws, how many, and after what. */
export function EditorRow({ draft, face, isStuck, flaw, onDraw }: RowProps) {
  const { rules } = draft;
  return (
    <fieldset class={classes(css.row, isStuck && css.stuck)} aria-label={words.row({ face })}>
      <Die face={face} />
      {rules.creature === 'own' ? (
        <>
          <button
            type="button"
            class={css.picture}
            aria-label={words.own.draw({ face })}
            data-picture={face}
            onClick={onDraw}
          >
            <PartIcon rules={rules} part={rules[face].part} />
            <Icon name="pencil" />
          </button>
          <LabelBox
            aria-label={words.own.label}
            placeholder={words.part}
            value={rules[face].label}
            flaw={flaw}
            onType={(label) => draft.type(withRow(rules, face, { label }))}
            onLeave={draft.settle}
          />
        </>
      ) : (
        <PartChoice draft={draft} face={face} />
      )}
      <CountChoice draft={draft} face={face} />
      <Needs draft={draft} face={face} />
    </fieldset>
  );
}

function PartChoice({ draft: { rules, change }, face }: FaceProps) {
  const { part } = rules[face];
  const parts = partsOf(creatureOf(rules));
  return (
    <>
      <PartIcon rules={rules} part={part} />
      <select
        aria-label={words.part}
        value={part}
        onChange={({ currentTarget }) =>
          change(withPartAt(rules, face, parts[currentTarget.selectedIndex] ?? part))
        }
      >
        {parts.map((each) => (
          <option key={each} value={each}>
            {partWords(rules, each).name}
          </option>
        ))}
      </select>
    </>
  );
}

function CountChoice({ draft: { rules, change }, face }: FaceProps) {
  const most = mostOf(creatureOf(rules), rules[face].part);
  return (
    <select
      class={css.count}
      aria-label={words.count}
      value={rules[face].count}
      disabled={most === 1}
      onChange={({ currentTarget }) =>
        change(withRow(rules, face, { count: Number(currentTarget.value) }))
      }
    >
      {Array.from({ length: most }, (_, index) => index + 1).map((count) => (
        <option key={count} value={count}>
          {words.times({ count })}
        </option>
      ))}
    </select>
  );
}

/** An own part may have neither a picture nor a label yet, so it is shown by its face. */
function Needs({ draft: { rules, change }, face }: FaceProps) {
  const needs = needsOf(rules[face]);
  const others = partsOf(creatureOf(rules)).flatMap((part) =>
    FACES.filter((other) => other !== face && rules[other].part === part),
  );
  return (
    <div class={css.needs}>
      <small>{words.needs({ count: needs.length })}</small>
      {others.map((other) => {
        const { part, label } = rules[other];
        return (
          <label key={part}>
            <input
              type="checkbox"
              class="cover"
              aria-label={
                label === '' ? words.own.afterFace({ face: other }) : partWords(rules, part).after
              }
              checked={needs.includes(part)}
              onChange={() => change(withNeedToggled(rules, face, part))}
            />
            {rules.creature === 'own' ? (
              <Die face={other} />
            ) : (
              <PartIcon rules={rules} part={part} />
            )}
          </label>
        );
      })}
    </div>
  );
}
