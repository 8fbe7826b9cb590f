import { type LabelFlaw, MAX_LABEL_GRAPHEMES } from '@beetle/engine';
import type { ComponentProps } from 'preact';
import { useId } from 'preact/hooks';
import { houseRules } from '../../i18n/compiled/houseRules.ts';
import type { Draft } from './draft.ts';
import * as css from './editor.module.css';

/** What is wrong with a name or a label, and in which row. */
export function wordFlaw(flaw: LabelFlaw): string {
  const { badName, badLabel } = houseRules.own;
  const [face, most] = [flaw.face, MAX_LABEL_GRAPHEMES];
  if (flaw.fault === 'repeated') return badLabel.repeated(flaw);
  if (flaw.fault === 'too-long')
    return face ? badLabel.long({ face, most }) : badName.long({ most });
  return face ? badLabel[flaw.fault]({ face }) : badName[flaw.fault];
}

interface LabelBoxProps extends Pick<ComponentProps<'input'>, 'id' | 'aria-label' | 'placeholder'> {
  readonly value: string | undefined;
  readonly flaw: LabelFlaw | undefined;
  onType(text: string): void;
  onLeave(): void;
}

/** A box for an own creature's name or one of its labels, and what is wrong with it. */
export function LabelBox({ value = '', flaw, onType, onLeave, ...naming }: LabelBoxProps) {
  const id = useId();
  return (
    <>
      <input
        {...naming}
        type="text"
        dir="auto"
        autocomplete="off"
        value={value}
        aria-invalid={!!flaw}
        aria-describedby={id}
        onInput={({ currentTarget }) => onType(currentTarget.value)}
        onBlur={onLeave}
      />
      <p id={id} class={`error ${css.flaw}`} aria-live="polite">
        {flaw && wordFlaw(flaw)}
      </p>
    </>
  );
}

export function NameBox({ draft, flaw }: { readonly draft: Draft } & Pick<LabelBoxProps, 'flaw'>) {
  const id = useId();
  return (
    <div class={css.name}>
      <label for={id}>
        <b>{houseRules.own.name}</b>
      </label>
      <p class="hint">{houseRules.own.nameHint}</p>
      <LabelBox
        id={id}
        value={draft.rules.name}
        flaw={flaw}
        onType={(name) => draft.type({ ...draft.rules, name })}
        onLeave={draft.settle}
      />
    </div>
  );
}
