import { type Cell, csvFile } from '@beetle/engine';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { download } from '../../platform/download.ts';
import { SaveWorkbook } from '../../ui/SaveWorkbook.tsx';
import type { Run } from './run.ts';
import * as css from './Save.module.css';
import { described } from './wording.ts';

/** The English word that begins a file's name. */
export type FileStem = keyof typeof words.files;

interface SaveProps {
  readonly run: Run;
  readonly file: FileStem;
  /** Headings first. */
  readonly rows: () => Cell[][];
}

/** The buttons that download a run's figures, once there are some and they have stopped changing. */
export function Save({ run, file, rows }: SaveProps) {
  if (run.phase === 'running' || run.findings.trials === 0) return null;
  const about = described(run.job, run.findings.trials);
  const name = `${file} ${about}`
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\s-]/gu, '')
    .replace(/\s/g, '-');
  const contents = { file: words.files[file] };
  const save = () => download(`${name}.csv`, 'text/csv', csvFile(rows()));
  return (
    <div class={css.saves}>
      <button type="button" class="button small" aria-label={words.saveOf(contents)} onClick={save}>
        {words.save}
      </button>
      <SaveWorkbook
        name={name}
        rows={rows}
        class="button small"
        aria-label={words.workbookOf(contents)}
      />
    </div>
  );
}
