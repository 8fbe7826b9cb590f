import { type DiceState, hasScores, MAX_PAD_ROWS, padCsv } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { dice } from '../../../i18n/compiled/dice.ts';
import { pad as words } from '../../../i18n/compiled/pad.ts';
import { download } from '../../../platform/download.ts';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useHoldOff } from '../../../ui/hold-off.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { PointsDialog, RowDialog, RowForm } from './Entry.tsx';
import * as css from './Pad.module.css';
import { labelOf, titleOf } from './points.ts';
import { type Place, Sheet } from './Sheet.tsx';

interface PadProps {
  readonly state: DiceState;
}

/** The score pad, which anyone at the table may fill in. */
export function Pad({ state, mayWrite }: PadProps & { readonly mayWrite: boolean }) {
  const [open, setOpen] = useState<Place | null>(null);
  const close = () => setOpen(null);
  return (
    <div class={css.pad}>
      <Sheet state={state} onOpen={mayWrite ? setOpen : undefined} />
      {mayWrite && <Tools state={state} />}
      {open?.seat !== undefined && (
        <PointsDialog state={state} row={open.row} seat={open.seat} onClose={close} />
      )}
      {open && open.seat === undefined && (
        <RowDialog state={state} row={open.row} onClose={close} />
      )}
    </div>
  );
}

/** For a table that has no pad on show. */
export function BeginPad() {
  const room = useRoom();
  const begin = () => room.canSend('name-row') && room.act({ type: 'name-row', row: 0, label: '' });
  return (
    <button type="button" class="button small" onClick={begin}>
      <Icon name="pencil" />
      {words.begin}
    </button>
  );
}

function Tools({ state }: PadProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class={css.tools}>
      <Undo state={state} />
      <button
        type="button"
        class="button small"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {words.more}
      </button>
      {isOpen && <More state={state} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** Says what was last written, which is what it would take back. */
function Undo({ state }: PadProps) {
  const room = useRoom();
  const { once } = useHoldOff();
  const [latest] = state.entries;
  const undo = () => latest && room.act({ type: 'undo-write', entry: latest.n });
  const told =
    latest &&
    words.box({
      name: <Name state={state} seat={latest.seat} />,
      row: <bdi>{titleOf(state.pad.rows[latest.row], latest.row)}</bdi>,
      points: <bdi>{latest.points ?? words.empty}</bdi>,
    });
  const isIdle = !latest || !room.canSend('undo-write') || !room.canSend('write');
  return (
    <>
      <p class="hint" aria-live="polite">
        {told ?? words.hint}
      </p>
      {latest && (
        <button
          type="button"
          class="button small"
          aria-disabled={isIdle}
          onClick={() => isIdle || once(undo)}
        >
          <Icon name="undo" />
          {words.undo}
        </button>
      )}
    </>
  );
}

/** Adding a row, saving the sheet, and turning to another. */
function More({ state, onClose }: PadProps & { readonly onClose: () => void }) {
  const room = useRoom();
  const save = () => download(`dice-${room.code}.csv`, 'text/csv', padCsv(state, labelOf));
  const turnTo = (type: 'clear-pad' | 'swap-pad') => {
    room.act({ type, sheet: state.sheet });
    onClose();
  };
  const choice = (label: string, onClick: () => void) => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Dialog title={dice.pad} onClose={onClose}>
      <div class={css.choices}>
        <button type="button" class="button" data-safe onClick={save}>
          {words.csv}
        </button>
        {hasScores(state.pad) && choice(words.newSheet, () => turnTo('clear-pad'))}
        {state.formerPad && choice(words.lastSheet, () => turnTo('swap-pad'))}
        {state.pad.rows.length < MAX_PAD_ROWS && <RowForm onClose={onClose} />}
      </div>
    </Dialog>
  );
}
