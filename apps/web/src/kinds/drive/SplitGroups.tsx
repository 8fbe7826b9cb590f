import { isOver, splitGroups } from '@beetle/engine';
import { drive as words } from '../../i18n/compiled/drive.ts';
import { listed } from '../../i18n/lists.ts';
import { Name } from '../../room/Name.tsx';
import type { DriveProps } from './props.ts';

/** Tells an organiser of those who should share a table in the next game, and cannot. */
export const SplitGroups = ({ state }: DriveProps) => (
  <div role="status">
    {(isOver(state) ? [] : splitGroups(state)).map((group) => (
      <p key={group[0]} class="aside">
        {words.split({
          names: listed(group.map((seat) => <Name key={seat} state={state} seat={seat} />)),
        })}
      </p>
    ))}
  </div>
);
