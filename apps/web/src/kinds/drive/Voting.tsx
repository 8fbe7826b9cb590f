import { votersIn } from '@beetle/engine';
import { awards as words } from '../../i18n/compiled/awards.ts';
import { useRoom } from '../../room/session.ts';
import { electorateOf } from './awards.ts';
import type { DriveProps } from './props.ts';

/** How many have voted for the best drawn, for as long as more can. */
export function Turnout({ state }: DriveProps) {
  const electorate = electorateOf(state);
  const count = votersIn(state).length;
  return electorate > 0 ? <p>{words.voting({ count, of: Math.max(count, electorate) })}</p> : null;
}

/** In place of a prize that a vote could still change. With no projector, a host gives it from here. */
export function OpenVote({ state }: DriveProps) {
  const room = useRoom();
  const { you, presence } = room.view;
  const close = () => room.act({ type: 'show-award', award: 'all' });
  if (you.host && presence?.watching) return null;
  return (
    <div class="prompt">
      <Turnout state={state} />
      {you.host && (
        <button type="button" class="button" onClick={close}>
          {words.closeVoting}
        </button>
      )}
    </div>
  );
}
