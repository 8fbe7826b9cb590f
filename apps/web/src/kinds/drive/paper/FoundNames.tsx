import { paper as words } from '../../../i18n/compiled/paper.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { useInBatches } from '../../../ui/batches.ts';
import * as css from './NameListForm.module.css';
import type { Entry } from './name-list.ts';

export interface Found extends Entry {
  readonly key: string;
  readonly ticked: boolean;
}

interface FoundNamesProps {
  readonly entries: readonly Found[];
  onTick(key: string, ticked: boolean): void;
}

/** The names that a list gave, with those that need a look first. */
export function FoundNames({ entries, onTick }: FoundNamesProps) {
  const sorted = [
    ...entries.filter(({ doubt }) => doubt),
    ...entries.filter(({ doubt }) => !doubt),
  ];
  const drawn = useInBatches(sorted, 30);
  return (
    <ul class={css.entries} aria-label={words.preview}>
      {drawn.map(({ key, name, team, from, doubt, ticked }) => (
        <li key={key} data-doubt={doubt}>
          <label>
            <input
              type="checkbox"
              checked={ticked}
              disabled={doubt === 'unusable'}
              onChange={() => onTick(key, !ticked)}
            />
            <span>
              <bdi>{name.slice(0, 120)}</bdi>{' '}
              {team && (
                <small class={css.team} dir="auto" title={teams.one}>
                  {team}{' '}
                </small>
              )}
              {doubt && <small>{words.doubts[doubt]} </small>}
              {from && from !== name && (
                <small>{words.written({ from: from.slice(0, 120) })}</small>
              )}
            </span>
          </label>
        </li>
      ))}
    </ul>
  );
}
