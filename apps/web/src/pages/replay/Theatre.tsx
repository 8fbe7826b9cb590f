import { FACES, type PlayState, type SeatId } from '@beetle/engine';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Sketches } from '../../art/Beetle.tsx';
import { useLooks } from '../../art/look.ts';
import { common } from '../../i18n/compiled/common.ts';
import { replay as words } from '../../i18n/compiled/replay.ts';
import { replayPath } from '../../navigation/paths.ts';
import { navigate } from '../../navigation/router.ts';
import { classes } from '../../platform/classes.ts';
import { wearTypeface } from '../../platform/typeface/typeface.ts';
import { pageOf } from '../../play/drawing/Drawn.tsx';
import { framesOf } from '../../play/odds/frames.ts';
import { Swing } from '../../play/odds/SwingChart.tsx';
import {
  type GameRecord,
  isDrive,
  type RecordProps,
  rollsOf,
  seatingOf,
  winningTable,
} from '../../play/record.ts';
import { nameOf } from '../../room/Name.tsx';
import { seatedIn } from '../../room/Recall.tsx';
import { useRoom } from '../../room/session.ts';
import { ToRoom } from '../../room/ToRoom.tsx';
import { FaceChart } from '../../ui/charts/FaceChart.tsx';
import { Choice } from './Choice.tsx';
import { Controls } from './Controls.tsx';
import { Finished } from './Finished.tsx';
import { Keep } from './Keep.tsx';
import { usePlayback } from './playback.ts';
import { Scene } from './Scene.tsx';
import * as css from './Theatre.module.css';

interface TheatreProps extends RecordProps {
  readonly state: PlayState;
  readonly code: string;
  /** Of every game that has ended. */
  readonly winners: readonly (SeatId | null)[];
  /** The game that has been asked for, which `record` will soon be. */
  readonly game: number;
}

/** One finished game, played back. */
export function Theatre(props: TheatreProps) {
  const room = useRoom();
  const { state, record } = props;
  const sketchOf = (seat: SeatId) => pageOf(room, state, record.started.game, seat)?.sketch;
  useLooks(state);
  useLayoutEffect(wearTypeface, []);
  return (
    <Sketches.Provider value={sketchOf}>
      <Stage {...props} />
    </Sketches.Provider>
  );
}

function Stage(props: TheatreProps) {
  const { code, state, record } = props;
  const [chosen, choose] = useState<{ record: GameRecord; table: number }>();
  const table = chosen?.record === record ? chosen.table : firstTable(code, record);
  const frames = useMemo(() => framesOf(record, table), [record, table]);
  const playback = usePlayback(frames);
  const faces = useMemo(() => <FaceChart counts={faceCounts(record)} />, [record]);
  const frame = frames[playback.at];
  return (
    <main class={css.replay}>
      <div class={css.stage}>
        <Heading {...props} table={table} onTable={(table) => choose({ record, table })} />
        {frame && <Scene state={state} record={record} frame={frame} playback={playback} />}
        <Controls playback={playback} />
      </div>
      <Finished state={state} record={record} />
      <div class="card">
        {isDrive(record) ? (
          <p class="hint">{words.noOdds}</p>
        ) : (
          <Swing state={state} record={record} frames={frames} at={playback.at} />
        )}
      </div>
      <div class="card">{faces}</div>
      <Keep code={code} state={state} record={record} table={table} />
      <p class={classes('hint', css.keys)}>{words.keys}</p>
    </main>
  );
}

/** The index of the table that the link names, or else of this device's own, or else of the winner's. */
function firstTable(code: string, record: GameRecord): number {
  const seating = seatingOf(record);
  const named = Number(new URLSearchParams(location.search).get('table')) - 1;
  const seats = seatedIn(code)?.seats ?? [];
  const own = seating.findIndex((table) => table.some((seat) => seats.includes(seat)));
  return seating[named] ? named : own >= 0 ? own : winningTable(record);
}

function faceCounts(record: GameRecord): number[] {
  const rolls = rollsOf(record);
  return FACES.map((face) => rolls.filter((roll) => roll.face === face).length);
}

interface HeadingProps extends TheatreProps {
  readonly table: number;
  onTable(table: number): void;
}

function Heading({ code, state, winners, game, record, table, onTable }: HeadingProps) {
  const name = (seat: number) => nameOf(state, seat);
  return (
    <header class={css.heading}>
      <h1>{words.heading(record.started)}</h1>
      <ToRoom code={code} class="button small" />
      {winners.length > 1 && (
        <Choice
          label={words.chooseGame}
          value={game}
          options={winners.map((winner, index) => [
            index + 1,
            winner
              ? words.gameOption({ game: index + 1, winner: name(winner) })
              : words.gameNotWon({ game: index + 1 }),
          ])}
          onChoose={(next) => navigate(replayPath(code, next))}
        />
      )}
      {isDrive(record) && (
        <Choice
          label={words.chooseTable}
          value={table}
          options={seatingOf(record).map((seats, index) => [
            index,
            words.tableOption({ table: index + 1, names: seats.map(name).join(common.comma) }),
          ])}
          onChoose={onTable}
        />
      )}
    </header>
  );
}
