import { type DriveSettings, rulesOf } from '@beetle/engine';
import { creatureWords } from '../../../i18n/creature.ts';

/** What a drive's paper is headed with: its title, or else such as "Snowman Drive". */
export const headingOf = (settings: Pick<DriveSettings, 'title' | 'rules' | 'house'>): string =>
  settings.title || creatureWords(rulesOf(settings)).drive;
