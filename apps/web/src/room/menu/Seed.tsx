import { MAX_SEED } from '@beetle/engine';
import { practice as words } from '../../i18n/compiled/practice.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { FieldForm } from '../../ui/FieldForm.tsx';
import { useDraft } from '../draft.ts';
import { readSeed } from '../seed.ts';
import { useRoom } from '../session.ts';
import { forHosts, type Page, useMenu } from './context.ts';
import { PageRow, Row } from './Row.tsx';

const INPUT = { autocomplete: 'off', inputMode: 'numeric' } as const;

const seedPage: Page = {
  title: () => words.title,
  allowed: forHosts,
  Body() {
    const room = useRoom();
    const { state, run, back } = useMenu();
    async function choose(typed: string) {
      const seed = readSeed(typed);
      if (seed === null) return words.badSeed({ most: MAX_SEED });
      const outcome = await room.send({ type: 'set-seed', seed: seed ?? null });
      if (!outcome.ok) return wordRefusal(outcome);
      back();
      return null;
    }
    return (
      <>
        <p>{words.hint}</p>
        <FieldForm
          label={words.seed}
          action={words.use}
          input={INPUT}
          draft={useDraft('seed')}
          onSubmit={choose}
        />
        {state.seed !== null && (
          <Row
            icon="shield"
            label={words.fairAgain}
            onPress={async () => (await run({ type: 'set-seed', seed: null })) && back()}
          />
        )}
      </>
    );
  },
};

/** Leads to the choice of a seed. Once the dice are in use, it only says what was chosen. */
export function SeedRow({ areDiceInUse }: { readonly areDiceInUse: boolean }) {
  const { seed } = useMenu().state;
  const chosen = seed === null ? undefined : words.chosen({ seed: String(seed) });
  return (
    <PageRow
      icon="die"
      label={words.title}
      hint={chosen ?? (areDiceInUse ? words.tooLate : undefined)}
      idle={areDiceInUse}
      to={seedPage}
    />
  );
}
