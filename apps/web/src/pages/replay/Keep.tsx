import { csvFile } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { replay as words } from '../../i18n/compiled/replay.ts';
import { room } from '../../i18n/compiled/room.ts';
import { wordRefusal } from '../../i18n/refusal.ts';
import { isOnDevice, replayPath } from '../../navigation/paths.ts';
import { classes } from '../../platform/classes.ts';
import { useCopy } from '../../platform/clipboard.ts';
import { download } from '../../platform/download.ts';
import type { RecordProps } from '../../play/record.ts';
import { useShareLink } from '../../room/inviting/network.ts';
import { askRoom } from '../../transport/rooms.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { SaveWorkbook } from '../../ui/SaveWorkbook.tsx';
import * as css from './Keep.module.css';
import { gameRows } from './roll-sheet.ts';

interface KeepProps extends RecordProps {
  readonly code: string;
  /** The index of the one on show. */
  readonly table: number;
}

/** The game's link and its files. */
export function Keep({ code, state, record, table }: KeepProps) {
  const { game } = record.started;
  const shared = useShareLink(
    replayPath(code, game) + (record.started.tables ? `?table=${table + 1}` : ''),
  );
  const link = !isOnDevice(code) && shared;
  const { shown, copied, copy } = useCopy();
  const [problem, setProblem] = useState('');
  async function saveJson() {
    const whole = await askRoom(code, (rooms, its) => rooms.transcript(its));
    setProblem(whole.ok ? '' : wordRefusal(whole));
    if (whole.ok) download(`beetle-${code}.json`, 'application/json', JSON.stringify(whole.value));
  }
  const name = `beetle-${code}-game-${game}`;
  const rows = () => gameRows(record, state);
  const saveCsv = () => download(`${name}.csv`, 'text/csv', csvFile(rows()));
  return (
    <section class={classes('card', css.keep)}>
      <h2>{words.keep}</h2>
      <p class="room-link" translate={false} ref={shown}>
        {link}
      </p>
      <div class={css.files}>
        {link && <CopyButton copied={copied} onClick={copy} />}
        <button type="button" class="button" onClick={saveJson}>
          {words.json}
        </button>
        <button type="button" class="button" onClick={saveCsv}>
          {words.csv}
        </button>
        <SaveWorkbook name={name} rows={rows} class="button" />
      </div>
      <ErrorLine>{problem || (copied === false && room.copyByHand)}</ErrorLine>
      <p class="hint">{words.files}</p>
    </section>
  );
}
