import { THROWS_KEPT } from '../../dice/set.ts';
import type { KindModel } from '../../room/kind.ts';
import type { SomeSettings } from '../../room/kind-types.ts';
import type { RoomEvent } from '../../room/messages.ts';
import { openBase } from '../../room/state.ts';
import { evolveCups } from './cups.ts';
import type { Thrown } from './messages.ts';
import { evolvePad, freshPad, withPadKind } from './pad.ts';
import { type DiceState, FREE_THROWING, withDiceChanges, withDrawn } from './state.ts';
import { evolveTurn } from './turns.ts';

export const diceModel: KindModel<'dice'> = {
  maxSeats: 12,
  open: ({ settings = FREE_THROWING, ...created }) => ({
    ...openBase(created),
    phase: 'playing',
    kind: 'dice',
    settings,
    count: created.count,
    throws: 0,
    history: [],
    held: [],
    round: 1,
    streams: {},
    turn: null,
    turnPlace: 0,
    turnThrows: 0,
    turnSince: 0,
    pad: freshPad(settings.pad),
    formerPad: null,
    sheet: 0,
    entries: [],
    writes: 0,
    cups: {},
    cupStreams: {},
    shakes: 0,
    lifts: 0,
    lastLift: null,
    liftOnShow: false,
  }),
  evolve: (state, event, at) =>
    evolveTurn(evolveCups(evolvePad(evolveTray(state, event), event), event), event, at),
};

function evolveTray(state: DiceState, event: RoomEvent): DiceState {
  switch (event.type) {
    case 'thrown':
      return withThrow(state, event);
    case 'held':
      return { ...state, held: event.held };
    case 'revealed':
      return {
        ...state,
        commitment: event.secret,
        round: event.game + 1,
        streams: {},
        cupStreams: {},
      };
    case 'configured':
      return withSettings(state, event.settings);
    default:
      return state;
  }
}

function withThrow(state: DiceState, { seat, faces, held }: Thrown): DiceState {
  const fresh = faces.length - held.length;
  return {
    ...state,
    count: faces.length,
    held,
    throws: state.throws + 1,
    history: [{ seat, faces, held, n: state.throws }, ...state.history.slice(0, THROWS_KEPT - 1)],
    drawn: state.drawn + fresh,
    streams: withDrawn(state.streams, state, seat, fresh),
    liftOnShow: false,
  };
}

function withSettings(state: DiceState, changes: SomeSettings): DiceState {
  const settings = withDiceChanges(state.settings, changes);
  const { count = state.count } = changes;
  const isSameSet = count === state.count && settings.turns === state.settings.turns;
  return {
    ...withPadKind(state, settings.pad),
    settings,
    count,
    held: isSameSet ? state.held : [],
    turnThrows: isSameSet ? state.turnThrows : 0,
    liftOnShow: state.liftOnShow && settings.cups,
  };
}
