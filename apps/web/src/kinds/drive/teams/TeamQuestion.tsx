import type { TeamSeating } from '@beetle/engine';
import { teams as words } from '../../../i18n/compiled/teams.ts';
import { Choices } from '../../../play/menu/settings.tsx';

const ANSWERS = ['together', 'mixed'] as const;

interface TeamQuestionProps {
  readonly chosen: TeamSeating;
  onChoose(seating: TeamSeating): void;
}

/** The one question that comes with families. */
export const TeamQuestion = ({ chosen, onChoose }: TeamQuestionProps) => (
  <Choices<(typeof ANSWERS)[number]>
    label={words.question}
    hint={words.means[chosen]}
    options={ANSWERS}
    chosen={chosen === 'none' ? undefined : chosen}
    nameOf={(answer) => words.answers[answer]}
    onChoose={onChoose}
  />
);

/** With no answer a child could be sent off alone, so a drive's first families sit together. */
export const answered = (seating: TeamSeating): TeamSeating =>
  seating === 'none' ? 'together' : seating;
