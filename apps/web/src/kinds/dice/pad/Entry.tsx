import { type DiceState, pointsAt, type SeatId, sumOf } from '@beetle/engine';
import { useRef } from 'preact/hooks';
import { pad as words } from '../../../i18n/compiled/pad.ts';
import { useDraft } from '../../../room/draft.ts';
import { NameForm } from '../../../room/joining/NameForm.tsx';
import { Name } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FieldForm } from '../../../ui/FieldForm.tsx';
import * as css from './Pad.module.css';
import { readPoints, titleOf } from './points.ts';

interface RowProps {
  readonly state: DiceState;
  readonly row: number;
  readonly onClose: () => void;
}

const NUMBER_BOX = { autocomplete: 'off', inputMode: 'numeric' } as const;

/** Asks what to write in one box. The entry goes on its way at once, and the device keeps it until then. */
export function PointsDialog({ state, row, seat, onClose }: RowProps & { readonly seat: SeatId }) {
  const room = useRoom();
  const draft = useDraft(`points ${row} ${seat}`);
  const form = useRef<HTMLDivElement>(null);
  const now = pointsAt(state, state.pad.rows[row], seat);
  function close() {
    draft.current = null;
    onClose();
  }
  function write(points: number | null) {
    room.act({ type: 'write', seat, row, points });
    close();
  }
  async function submit(typed: string) {
    const points = readPoints(typed);
    if (points === undefined) return words.badPoints;
    write(points);
    return null;
  }
  const name = <Name state={state} seat={seat} />;
  const title = words.boxTitle({ name, row: <bdi>{titleOf(state.pad.rows[row], row)}</bdi> });
  const quick = (label: string, onClick: () => void) => (
    <button key={label} type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Dialog title={title} onClose={close}>
      <div class={css.choices} ref={form}>
        <FieldForm
          label={now === null ? words.points : words.inPlaceOf({ points: `${now}` })}
          action={words.write}
          input={NUMBER_BOX}
          draft={draft}
          onSubmit={submit}
        />
        <div class={css.quick}>
          {likelyPoints(state).map((points) => quick(words.quick({ points }), () => write(points)))}
          {quick(words.minus, () => flipSign(form.current?.querySelector('input')))}
          {now !== null && quick(words.rubOut, () => write(null))}
        </div>
      </div>
    </Dialog>
  );
}

/** Nothing, and what the last throw adds up to. */
const likelyPoints = ({ history: [last] }: DiceState): number[] =>
  last ? [0, sumOf(last.faces)] : [0];

/** A phone's number pad may have no minus key. */
function flipSign(box: HTMLInputElement | null | undefined): void {
  if (!box) return;
  box.value = box.value.startsWith('-') ? box.value.slice(1) : `-${box.value}`;
  box.dispatchEvent(new Event('input'));
  box.focus();
}

export const RowDialog = ({ state, row, onClose }: RowProps) => (
  <Dialog title={<bdi>{titleOf(state.pad.rows[row], row)}</bdi>} onClose={onClose}>
    <RowForm row={row} onClose={onClose} />
  </Dialog>
);

/** Names a row, or with no `row`, adds one. */
export const RowForm = ({
  row,
  onClose,
}: Pick<RowProps, 'onClose'> & { readonly row?: number }) => (
  <NameForm
    label={row === undefined ? words.newRow : words.rowName}
    action={row === undefined ? words.add : words.write}
    draft={useDraft(`row ${row ?? 'new'}`)}
    commandFor={(label) => ({ type: 'name-row', row, label })}
    onAccepted={onClose}
  />
);
