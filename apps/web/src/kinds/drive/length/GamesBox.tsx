import { MAX_DRIVE_GAMES } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { paper } from '../../../i18n/compiled/paper.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { useShownSettings } from '../../../play/shown-settings.ts';
import { useDraft } from '../../../room/draft.ts';
import { useRoom } from '../../../room/session.ts';
import * as pickerCss from '../../../ui/CountPicker.module.css';
import { ErrorLine } from '../../../ui/Message.tsx';
import { gamesBegun } from '../hall.ts';
import { readScore } from '../paper/cards.ts';
import type { DriveProps } from '../props.ts';

/** The number of games, which is saved as the box is left. */
export function GamesBox({ state }: DriveProps) {
  const room = useRoom();
  const { games } = useShownSettings(state.settings);
  const [wrong, setWrong] = useState(false);
  const draft = useDraft('games');
  // Ending the drive shows who has won, so it has a row of its own, which asks first.
  const range = { least: Math.min(games, gamesBegun(state) + 1), most: MAX_DRIVE_GAMES };
  function save() {
    if (draft.current === null) return;
    const count = readScore(draft.current, range);
    draft.current = null;
    setWrong(count === null);
    if (count !== null && count !== games) room.act({ type: 'configure', games: count });
  }
  return (
    <div>
      <label class={pickerCss.countPicker}>
        {terms.numberOfGames}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          value={draft.current ?? games}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => {
            draft.current = currentTarget.value;
          }}
          onChange={save}
          onBlur={save}
        />
      </label>
      <ErrorLine>{wrong && paper.badScore(range)}</ErrorLine>
    </div>
  );
}
