import type { ControlStatus } from '@beetle/protocol';
import { useState } from 'preact/hooks';
import { control } from '../../i18n/compiled/control.ts';
import { classes } from '../../platform/classes.ts';
import { Icon } from '../../ui/Icon.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { AskFirst } from './AskFirst.tsx';
import { useAction } from './action.ts';
import { post, save } from './api.ts';
import * as css from './part.module.css';

/** Sweden writes dates as ISO 8601 does, so the files sort by day. */
const backupName = () => `beetle-backup-${new Date().toLocaleDateString('sv')}.db`;

interface KeepingProps {
  readonly status: ControlStatus;
  readonly onChange: () => void;
}

/** Saving a backup, and stopping the server. */
export function Keeping({ status: { dataFolder }, onChange }: KeepingProps) {
  const words = control.keeping;
  const { busy, error, run } = useAction();
  const [saved, setSaved] = useState(false);
  const backUp = () =>
    run(
      () => save('backup', backupName()),
      () => setSaved(true),
    );
  return (
    <section class={classes('look-2', css.part, css.tinted)}>
      <h2>
        <Icon name="shield" />
        {words.title}
      </h2>
      <p role="status">{saved && !busy && !error ? words.saved : words.always}</p>
      <div class={css.buttons}>
        {dataFolder && (
          <button type="button" class="button" aria-disabled={busy} onClick={backUp}>
            <Icon name="down" />
            {busy ? words.saving : words.backUp}
          </button>
        )}
        <AskFirst
          label={words.stop}
          question={words.askStop}
          act={() => post('stop')}
          onDone={onChange}
        />
      </div>
      <ErrorLine>{error && words.failed}</ErrorLine>
      {dataFolder && <Restoring folder={dataFolder} />}
    </section>
  );
}

function Restoring({ folder }: { readonly folder: string }) {
  const words = control.keeping.restore;
  return (
    <details>
      <summary>{words.title}</summary>
      <ol class={css.steps}>
        <li>{words.stop}</li>
        <li>
          {words.clear}{' '}
          <bdi class={css.typed} dir="ltr" translate={false}>
            {folder}
          </bdi>
          <p class="hint">{words.hidden}</p>
        </li>
        <li>{words.put}</li>
        <li>{words.start}</li>
      </ol>
    </details>
  );
}
