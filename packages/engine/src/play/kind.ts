import { accept, type Context, type Decide, type Handlers } from '../room/decision.ts';
import type { Attendance, EventTable, Timer } from '../room/kind.ts';
import type { Command, CommandOf, RoomEvent, SeatId } from '../room/messages.ts';
import { type Refusal, refuse } from '../room/refusal.ts';
import { type BaseState, removalOf } from '../room/state.ts';
import { headStartOf } from '../rules/gains.ts';
import { sizeOf } from '../rules/parts.ts';
import { choiceOf, rulesOf, withRules } from '../rules/rules.ts';
import { addComputers, autoRoll, configure, pause } from './commands.ts';
import { due } from './deadline.ts';
import { draw, hideDrawing, nameDrawing, vote } from './drawing-commands.ts';
import type { PlayCommand, PlayEvent } from './messages.ts';
import { atPad } from './pads.ts';
import { type AfterRoll, decideRoll } from './roll.ts';
import { beetleOf, type PlayState, playsBeetle, tablesIn } from './state.ts';
import { byPlace, playsOnPaper } from './table.ts';

/** The steps of a game that each kind of room takes in its own way. */
interface GameSteps<State extends PlayState> {
  readonly start: Decide<'start', State>;
  readonly afterRoll: AfterRoll<State>;
  /** What ends the game under way, won or not. */
  end(state: State, context: Context): RoomEvent[];
}

/** The part of a `Kind` that is the same wherever Beetle is played. */
export const playKind = <State extends PlayState>(steps: GameSteps<State>) => ({
  commands: {
    start: { hostOnly: false, decide: steps.start },
    roll: { hostOnly: false, decide: decideRoll(steps.afterRoll) },
    'auto-roll': { hostOnly: false, decide: autoRoll },
    'roll-for': { hostOnly: true, decide: decideRoll(steps.afterRoll) },
    'add-computers': { hostOnly: true, decide: addComputers },
    configure: { hostOnly: true, decide: configure },
    pause: { hostOnly: true, decide: pause },
    draw: { hostOnly: false, decide: draw },
    'name-drawing': { hostOnly: false, decide: nameDrawing },
    'at-pad': { hostOnly: false, decide: atPad },
    'hide-drawing': { hostOnly: true, decide: hideDrawing },
    vote: { hostOnly: false, decide: vote },
    end: {
      hostOnly: true,
      decide({ state }, { game }, context) {
        if (state.phase !== 'playing') return refuse('not-playing');
        const stale = game !== undefined && game !== state.game?.number;
        return stale ? refuse('stale') : accept(steps.end(state, context));
      },
    },
  } satisfies Handlers<State, PlayCommand>,
  events: PLAY_EVENTS,
  gameIn,
  outcomeOf,
  isTimed: ({ phase, settings }: State) =>
    phase === 'playing' && settings.pace + settings.timer > 0,
  countsFrom,
  takesReactions: ({ settings }: State) => settings.reactions,
  winnersIn: ({ winners }: State) => winners,
  takesBeetle,
  regainsBeetle,
  afterSeatsChange: (state: State, context: Context): RoomEvent[] =>
    state.phase !== 'playing' ||
    tablesIn(state).some(({ turn, players }) => turn !== null || players.some(playsOnPaper))
      ? []
      : steps.end(state, context),
  timers: (state: State, { awakeSince }: Attendance): Timer[] =>
    due(state, awakeSince).map(({ at, ...turn }) => ({
      at,
      command: { type: 'roll-for', ...turn },
    })),
});

/** The number of the game that `start` would begin, or why none can. */
export function nextGame(
  state: PlayState,
  command: CommandOf<'start'>,
  context: Context,
): number | Refusal {
  const game = (state.game?.number ?? 0) + 1;
  if (state.phase === 'playing') return refuse('already-playing');
  if (command.game !== undefined && command.game !== game) return refuse('stale');
  return context.dice.secrets.covers(game) ? game : refuse('room-used-up');
}

/** What ends the game under way, and reveals its secret. */
export const endOf = ({ game }: PlayState, { dice }: Context): RoomEvent[] =>
  game ? [{ type: 'ended', game: game.number, secret: dice.secrets.secret(game.number) }] : [];

/** For an event that may only come with the end of a game, or with the roll that brings it along. */
const ENDS_GAME = { commandBehind: (): Command => ({ type: 'end' }) };

/** The part of a `started` event that follows from the settings in every kind of room. */
export function termsOf({ settings, commitment }: PlayState) {
  const { rollAgain, headStart } = settings;
  const parts = headStart ? headStartOf(rulesOf(settings)) : {};
  return { ...withRules(choiceOf(settings)), commitment, parts, ...(rollAgain && { rollAgain }) };
}

const PLAY_EVENTS: EventTable<PlayEvent> = {
  started: {
    commandBehind: () => ({ type: 'start' }),
    startsGame: true,
  },
  rolled: {
    commandBehind({ seat }, state) {
      return { type: 'roll', seat, game: gameIn(state), n: beetleOf(state, seat)?.rolls ?? 0 };
    },
    roller: ({ seat }) => seat,
    faces: ({ face }) => [face],
  },
  won: ENDS_GAME,
  placed: ENDS_GAME,
  ended: { ...ENDS_GAME, reveals: (event) => event },
  'auto-set': {},
  paused: {},
  drew: {},
  'drawing-named': {},
  'at-pad': {},
  'drawing-hidden': {},
  voted: {},
  configured: {},
};

const gameIn = (state: BaseState): number => (playsBeetle(state) && state.game?.number) || 0;

function outcomeOf(state: PlayState): unknown {
  const beetles = tablesIn(state)
    .flatMap(({ players }) => players)
    .map(({ seat, parts, rolls }) => [seat, Object.entries(parts).sort(), rolls]);
  return [state.game?.winner, beetles];
}

function countsFrom(state: PlayState): number {
  let latest = 0;
  for (const { since, players } of state.phase === 'playing' ? tablesIn(state) : []) {
    latest = Math.max(latest, since);
    for (const { rolledAt } of players) latest = Math.max(latest, rolledAt ?? 0);
  }
  return latest;
}

function takesBeetle(state: PlayState, seat: SeatId, to: SeatId): boolean {
  const [own, other] = [beetleOf(state, seat), beetleOf(state, to)];
  if (!own || !other) return other !== undefined;
  const places = byPlace(own, other);
  if (places !== 0) return places > 0;
  // Once a game is over, the beetle goes with the score. Until then, the better one is kept.
  return state.phase !== 'playing' || sizeOf(other.parts) > sizeOf(own.parts);
}

function regainsBeetle(state: PlayState, to: SeatId): boolean {
  const into = removalOf(state, to)?.into;
  if (!into || !beetleOf(state, into.seat)) return false;
  return gameIn(state) >= (state.handBacks[to]?.since ?? Number.POSITIVE_INFINITY);
}
