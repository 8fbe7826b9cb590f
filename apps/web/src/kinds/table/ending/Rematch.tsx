import { artistsIn, type SeatId, stageOf, stillFinishing, type TableState } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { ending as words } from '../../../i18n/compiled/ending.ts';
import { table } from '../../../i18n/compiled/table.ts';
import { twist } from '../../../i18n/compiled/twist.ts';
import type { Phrase } from '../../../i18n/icu.ts';
import { sentences } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { useElapsed } from '../../../platform/timeout.ts';
import { APPLAUSE_MS } from '../../../play/lobby/StartButton.tsx';
import { NextRules } from '../../../play/result/NextRules.tsx';
import { isAway } from '../../../room/seats.ts';
import { useRoom } from '../../../room/session.ts';
import { ARMED_AFTER_MS, Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useHoldOff } from '../../../ui/hold-off.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { lazyPart } from '../../../ui/lazy.tsx';
import type { GameProps } from '../props.ts';
import { useScene } from './Ending.tsx';
import * as css from './Rematch.module.css';
import { namesOf, Readiness } from './RollCall.tsx';
import * as sceneCss from './scene.module.css';

const Twist = lazyPart(async () => (await import('./Twist.tsx')).Twist);

const isShowOver = (state: TableState): boolean => (stageOf(state) ?? 'picture') === 'picture';

/** The way on: through the show for a host, and to the next game for everyone. It is small until the show is over. */
export function Rematch({ state, game }: GameProps) {
  const room = useRoom();
  const { host, seats } = room.view.you;
  const settled = useElapsed(APPLAUSE_MS);
  return (
    <div class={css.rematch}>
      {isShowOver(state) && <NextRules state={state} />}
      <Readiness state={state} />
      {!room.onlyWatches && (host || seats.length > 0) && (
        <div class={css.buttons}>
          {host && <Advance state={state} game={game} />}
          {host && isShowOver(state) && <AddTwist state={state} game={game} />}
          <PlayAgain state={state} game={game} disabled={!settled} />
        </div>
      )}
    </div>
  );
}

/** Whether all of this device's players are ready, and the way to say so or take it back. */
function useReady({ state, game }: GameProps) {
  const room = useRoom();
  const { seats } = room.view.you;
  const isReady = seats.length > 0 && seats.every((seat) => state.ending.ready.includes(seat));
  function setReady(on: boolean) {
    for (const seat of seats) room.act({ type: 'ready', seat, on, game: game.number + 1 });
  }
  return [isReady, setReady] as const;
}

function PlayAgain({ state, game, disabled }: GameProps & { readonly disabled: boolean }) {
  const room = useRoom();
  const { you, status } = room.view;
  const [isReady, setReady] = useReady({ state, game });
  const { start, warning, question } = useStart({ state, game });
  const leads = isShowOver(state) && !isReady;
  function press() {
    // A host with no seat has nothing to be ready for.
    if (you.seats.length === 0) start();
    else if (!isReady && room.canSend('ready')) setReady(true);
  }
  return (
    <>
      <button
        type="button"
        class={classes('button', leads ? 'primary big' : 'small', isReady && css.ready)}
        disabled={disabled || status !== 'online'}
        aria-disabled={isReady}
        onClick={press}
      >
        {isReady && <Icon name="tick" />}
        {isReady ? words.youAreReady : table.playAgain}
      </button>
      {isReady && <SmallButton label={words.notYet} onPress={() => setReady(false)} />}
      {isReady && you.host && <SmallButton label={words.startNow} onPress={start} leads />}
      {you.host && (
        <p class={classes(sceneCss.note, css.warning)} aria-live="polite">
          {isReady && warning}
        </p>
      )}
      {question}
    </>
  );
}

/** The people at other devices who are still at their drawings. */
function useStillDrawing(state: TableState): SeatId[] {
  const { view } = useRoom();
  const finishing = stageOf(state) === 'finishing' ? stillFinishing(state) : [];
  return [...new Set([...finishing, ...artistsIn(state)])].filter(
    (seat) => !view.you.seats.includes(seat) && !isAway(view, state, seat),
  );
}

/** A host's start without waiting, which asks first if somebody is still drawing. */
function useStart({ state, game }: GameProps) {
  const room = useRoom();
  const [asking, ask] = useState(false);
  const artists = useStillDrawing(state);
  const warning: Phrase =
    artists.length > 0 &&
    words.stillDrawing({ count: artists.length, names: namesOf(state, artists) });
  const begin = () => room.act({ type: 'start', game: game.number + 1 });
  const question = asking && (
    <Dialog title={words.askStart.title} onClose={() => ask(false)}>
      <Confirm
        harmless
        question={{ ...words.askStart, detail: sentences(warning, words.askStart.detail) }}
        onYes={begin}
        onNo={() => ask(false)}
      />
    </Dialog>
  );
  return { start: () => (warning ? ask(true) : begin()), warning, question };
}

function AddTwist({ state, game }: GameProps) {
  const [isOpen, setOpen] = useState(false);
  const [isReady, setReady] = useReady({ state, game });
  function open() {
    // The game must not start while the host is choosing.
    if (isReady) setReady(false);
    setOpen(true);
  }
  return (
    <>
      <SmallButton label={twist.add} onPress={open} />
      {isOpen && <Twist state={state} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A host's way to hurry the show. */
function Advance({ state, game }: GameProps) {
  const room = useRoom();
  const scene = useScene(state);
  const { held, once } = useHoldOff();
  if (!scene || scene === 'picture') return null;
  const { step } = state.ending;
  const advance = (skip: boolean) =>
    once(() => room.act({ type: 'advance', game: game.number, step, skip }));
  const label = { finishing: words.beginShow, reveal: words.next, vote: words.closeVote }[scene];
  return (
    <>
      <SmallButton label={label} held={held} onPress={() => advance(false)} />
      {scene === 'reveal' && (
        <SmallButton label={words.skip} held={held} onPress={() => advance(true)} />
      )}
    </>
  );
}

interface SmallButtonProps {
  readonly label: string;
  readonly leads?: boolean;
  readonly held?: boolean;
  onPress(): void;
}

/** It may appear under a finger, so the second half of a double tap does nothing. */
function SmallButton({ label, leads, held, onPress }: SmallButtonProps) {
  const armed = useElapsed(ARMED_AFTER_MS);
  return (
    <button
      type="button"
      class={classes('button small', leads && 'primary')}
      aria-disabled={!armed || held}
      onClick={() => armed && onPress()}
    >
      {label}
    </button>
  );
}
