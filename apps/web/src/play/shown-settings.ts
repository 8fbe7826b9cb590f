import { type PlaySettings, withChanges } from '@beetle/engine';
import { useRoom } from '../room/session.ts';

/** Changes on their way are shown at once, or a radio button would spring back on a slow link. */
export const useShownSettings = <Settings extends PlaySettings>(stored: Settings): Settings =>
  useRoom()
    .view.pending.filter((command) => command.type === 'configure')
    .reduce<Settings>(withChanges, stored);
