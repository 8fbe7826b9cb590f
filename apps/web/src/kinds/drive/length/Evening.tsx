import { useMemo } from 'preact/hooks';
import { desk as words } from '../../../i18n/compiled/desk.ts';
import { Choices } from '../../../play/menu/settings.tsx';
import { useShownSettings } from '../../../play/shown-settings.ts';
import { useDraft } from '../../../room/draft.ts';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { gamesIn, hallSizeOf, minutesFor, timingOf, turnsToWin } from './estimate.ts';
import { GamesBox } from './GamesBox.tsx';

const MINUTES = [30, 60, 90, 120];

/** Asks how long there is, and sets as many games as fit. Any other number can be typed. */
export function Evening({ state }: DriveProps) {
  const room = useRoom();
  const settings = useShownSettings(state.settings);
  const { rules, house, rollAgain, headStart, games } = settings;
  const players = hallSizeOf(state.seats.length);
  const turns = useMemo(
    () => turnsToWin(settings, players),
    [rules, JSON.stringify(house), rollAgain, headStart, players],
  );
  const timing = timingOf(settings, state.seats, turns);
  const asked = useDraft('evening');
  const length = MINUTES.find((minutes) => String(minutes) === asked.current);
  const suggested = length ? gamesIn(length, timing) : games;
  function fill(minutes: number) {
    asked.current = String(minutes);
    room.act({ type: 'configure', games: gamesIn(minutes, timing) });
  }
  return (
    <>
      <Choices
        label={words.howLong}
        hint={words.takesAbout({ count: games, minutes: minutesFor(games, timing) })}
        options={MINUTES}
        chosen={length}
        nameOf={(minutes) => words.minutes({ minutes })}
        onChoose={fill}
      />
      <GamesBox state={state} />
      {length && suggested !== games && (
        <button type="button" class="button quiet" onClick={() => fill(length)}>
          {words.useSuggested({ count: suggested })}
        </button>
      )}
    </>
  );
}
