import { counted, type Phrase } from './common.ts';

export const replay = {
  replays: 'Replays',
  title: (code: string, game: number) => `Replay of game ${game} in room ${code}`,
  heading: (game: number) => `Replay of game ${game}`,
  fetching: 'Fetching the game…',

  chooseGame: 'Game',
  gameOption: (game: number, winner: string | null) => `${game}: ${winner ?? 'no winner'}`,
  chooseTable: 'Table',
  tableOption: (table: number, names: readonly string[]) => `${table}: ${names.join(', ')}`,
  won: (name: Phrase, turns: number): Phrase => [name, ` won in ${counted(turns, 'turn')}`],
  wonAt: (name: Phrase, table: number): Phrase => [name, ` won at table ${table}`],

  controls: 'Replay controls',
  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  forward: 'Step forward',
  position: 'Position',
  at: (roll: number, rolls: number) => `Roll ${roll} of ${rolls}`,
  speed: 'Speed',
  times: (speed: number) => `${speed}×`,
  keys: 'Space plays and pauses. The left and right arrows step.',
  noOdds: 'A drive has no exact odds, because its tables race each other in real time.',

  keep: 'Share or keep this game',
  json: 'Download JSON',
  csv: 'Download CSV',
  files:
    'The JSON is the room’s whole transcript, which “beetle verify” checks. The CSV has a row for each roll of this game.',
  columns: [
    'game',
    'table',
    'roll',
    'seat',
    'name',
    'turn',
    'face',
    'part',
    'parts',
    'by',
    'chance',
  ],

  unfinished: (game: number) => `Game ${game} is not over yet`,
  unfinishedAdvice: 'Its replay will be here as soon as it ends.',
  watchLive: 'Watch it live',
  noGame: (game: number) => `This room has no game ${game}`,
  noGameAdvice: 'The link may have been mistyped, or the game may not have begun.',
  latest: (game: number) => `Replay game ${game}`,
  failed: 'The replay did not arrive',
};
