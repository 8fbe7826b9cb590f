import { accept, type Decide } from '../../room/decision.ts';
import { anySeatOf } from '../../room/state.ts';
import { MAX_OWN_AWARDS, OWN_AWARDS_FOLLOW, orderOf, ownAwardOf } from './awards.ts';
import { refuse } from './refusal.ts';
import type { AwardStage, DriveState } from './state.ts';

export const giveAward: Decide<'give-award', DriveState> = ({ state }, command) => {
  const { title, was = title } = command;
  const seats = [...new Set(command.seats)];
  if (!seats.every((seat) => anySeatOf(state, seat))) return refuse('no-seat');
  if (was !== title && ownAwardOf(state, title)) return refuse('award-exists');
  const isNew = seats.length > 0 && !ownAwardOf(state, was);
  if (isNew && state.ownAwards.length >= MAX_OWN_AWARDS) return refuse('too-many-awards');
  return accept([{ type: 'award-given', title, seats, ...(was !== title && { was }) }]);
};

export const showAward: Decide<'show-award', DriveState> = ({ state }, { award, title }) => {
  if (award !== 'own') return accept([{ type: 'award-shown', award }]);
  if (title === undefined || !ownAwardOf(state, title)) return refuse('no-award');
  return accept([{ type: 'award-shown', award: stageFor(state, title), title }]);
};

/** An award that is added late is given wherever the prize-giving has got to, so nothing is shown twice. */
function stageFor({ award, ownShown }: DriveState, title: string): AwardStage {
  const shown = ownShown.find((each) => each.title === title);
  if (shown) return shown.after;
  if (award === 'all') return 'first';
  return orderOf(award) > orderOf(OWN_AWARDS_FOLLOW) ? award : OWN_AWARDS_FOLLOW;
}
