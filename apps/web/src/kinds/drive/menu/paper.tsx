import { type DriveState, owedGames, type Seat, totalGivers } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { replay } from '../../../i18n/compiled/replay.ts';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { mayTakeSeat, useMenu } from '../../../room/menu/context.ts';
import { PageRow, Row } from '../../../room/menu/Row.tsx';
import { seatName } from '../../../room/menu/seat.tsx';
import { useRoom } from '../../../room/session.ts';
import { CountPicker } from '../../../ui/CountPicker.tsx';
import { lazyPart } from '../../../ui/lazy.tsx';
import { ScoreSheet } from '../paper/ScoreSheet.tsx';
import type { DriveProps } from '../props.ts';
import { sendAll } from './computers.ts';
import { drivePage } from './drive-page.tsx';

const NameListForm = lazyPart(async () => (await import('../paper/NameListForm.tsx')).NameListForm);

const nameListPage = drivePage(
  () => words.addNames,
  ({ state }) => <NameListForm state={state} onDone={useMenu().back} />,
);

const lastPaperGame = ({ results }: DriveState): number =>
  results.map(({ paper }) => !!paper).lastIndexOf(true) + 1;

function PaperScores({ state }: DriveProps) {
  const [number, choose] = useState(lastPaperGame(state));
  const onPaper = !!state.results[number - 1]?.paper;
  return (
    <>
      <CountPicker
        label={replay.chooseGame}
        least={1}
        most={state.results.length}
        chosen={number}
        onChoose={choose}
      />
      {!onPaper && <p class="aside">{words.nonePlayed}</p>}
      <ScoreSheet key={number} state={state} round={onPaper ? { game: number } : null} />
    </>
  );
}

const scoresPage = drivePage(
  () => words.scores,
  PaperScores,
  (state) => lastPaperGame(state) > 0,
);

const totalsPage = drivePage(
  () => words.totals,
  ({ state }) => <ScoreSheet state={state} round={{ game: state.results.length, total: true }} />,
  (state) => totalGivers(state).length > 0,
);

export function PaperScoresRow({ state }: DriveProps) {
  const hint = owedGames(state).length > 0 ? words.owed({ count: 0 }) : words.scoresHint;
  return (
    <>
      <PageRow icon="pencil" label={words.scores} hint={hint} to={scoresPage} />
      <PageRow icon="pencil" label={words.totals} hint={words.totalsRowHint} to={totalsPage} />
    </>
  );
}

/** For a host, above the list of players. */
export function PaperRows({ state }: DriveProps) {
  const room = useRoom();
  const [busy, setBusy] = useState(false);
  const onPhones = state.seats.filter(({ computer, paper }) => !computer && !paper);
  const withPhones = state.seats.filter(({ held }) => held);
  async function change(seats: readonly Seat[], paper: boolean) {
    setBusy(true);
    await sendAll(
      seats.map(({ id }) => id),
      (seat) => new Promise((done) => room.act({ type: 'set-paper', seat, paper }, done)),
    );
    setBusy(false);
  }
  return (
    <>
      <PageRow icon="pencil" label={words.addNames} hint={words.addNamesHint} to={nameListPage} />
      {state.game && onPhones.length > 0 && (
        <Row
          icon="die"
          label={words.allToPaper}
          hint={words.fromNextGame}
          idle={busy}
          onPress={() => change(onPhones, true)}
        />
      )}
      {withPhones.length > 1 && (
        <Row
          icon="phone"
          label={words.allToPhones}
          hint={words.fromNextGame}
          idle={busy}
          onPress={() => change(withPhones, false)}
        />
      )}
    </>
  );
}

/** For a host, on one player's page. */
export function PaperSeatRows({ state, seat }: DriveProps & { readonly seat: Seat }) {
  const { you, run } = useMenu();
  const { onDevice } = useRoom();
  const { id, computer, paper = false, held } = seat;
  if (!you.host || computer) return null;
  if (paper && !held) return onDevice ? null : <p class="hint">{words.onList}</p>;
  const release = confirmPage({
    question: { ...words.askRelease, title: words.askRelease.title({ name: seatName(state, id) }) },
    command: { type: 'set-paper', seat: id, paper: true, release: true },
    allowed: mayTakeSeat(id),
  });
  return (
    <>
      <Row
        icon="die"
        label={words.onPaper}
        hint={words.fromNextGame}
        on={paper}
        onPress={() => run({ type: 'set-paper', seat: id, paper: !paper })}
      />
      {!onDevice && (
        <PageRow icon="undo" label={words.release} hint={words.releaseHint} to={release} />
      )}
    </>
  );
}
