// The most that one address may ask of each command and route. They are found in the schemas and the router.
import { dirname, join } from 'node:path';
import { seededDie } from '@beetle/engine';
import {
  COMMANDS,
  CREATE_REQUEST,
  DELETE_REQUEST,
  DRAWING_QUERY,
  REACTION,
  TRANSCRIPT_QUERY,
} from '@beetle/protocol';
import { COMMAND_BURST } from '@beetle/runtime';
import { routesOf } from '@beetle/server/testing/routes';
import type { GenericSchema } from 'valibot';
import { DRIVE } from '../lib/hall.ts';
import { PROGRAM } from '../lib/program.ts';
import { call, Host } from './client.ts';
import { largest, type Source } from './largest.ts';

/** So that each flood can come from an address that has spent nothing. */
export const FLAGS = ['--trust-proxy', '1'];
export const HEAP = '--max-old-space-size=256';
/** The drive that routes are asked about has this many games, all drawn. */
export const GAMES = 4;
const REQUESTS = 120;
/** Inputs are slow to make, so a burst goes round this many. */
const VARIANTS = 8;

export interface Flood {
  readonly name: string;
  /** Resolves with every answer: `ok`, a refusal's code, `dropped` or a status. */
  run(base: string): Promise<string[]>;
}

const times = <Value>(count: number, make: (n: number) => Value): Value[] =>
  Array.from({ length: count }, (_, n) => make(n));

const joins = (count: number) =>
  times(count, (n) => ({ type: 'join', name: `P${n}`, nonce: `${n}` }));
const paper = (count: number) => ({ type: 'add-paper', names: times(count, (n) => `Card ${n}`) });
const PLAYING = { headStart: true, drawing: true, pace: 0 };
const DRIVE_ROOM = { kind: 'drive', ...PLAYING };
const STARTED = [...joins(8), paper(192), { type: 'start' }];

/** Each command is sent to a fresh room in each of these states. */
const SCENES: readonly (readonly [options: object, setUp: readonly object[]])[] = [
  [DRIVE_ROOM, [...joins(8), paper(80)]],
  [DRIVE_ROOM, STARTED],
  [DRIVE_ROOM, [...STARTED, { type: 'call', seat: 9, game: 1 }, { type: 'skip-scores', game: 1 }]],
  [{ kind: 'table', ...PLAYING }, [...joins(11), { type: 'start' }]],
  [{ kind: 'dice' }, joins(11)],
];

/** What a route takes as its body or query. One that is not a GET must be here. */
const INPUTS: Record<string, GenericSchema> = {
  'POST /api/rooms': CREATE_REQUEST,
  'POST /api/rooms/:code/delete': DELETE_REQUEST,
  // A flood has no key, so these are refused before any body is read.
  'POST /api/control/rooms': CREATE_REQUEST,
  'POST /api/control/rooms/:code/delete': DELETE_REQUEST,
  'POST /api/control/rooms/:code/host': DELETE_REQUEST,
  'POST /api/control/tunnel/start': DELETE_REQUEST,
  'POST /api/control/tunnel/stop': DELETE_REQUEST,
  'POST /api/control/stop': DELETE_REQUEST,
  'GET /api/rooms/:code/transcript': TRANSCRIPT_QUERY,
  'GET /api/rooms/:code/drawings/:game/:seat': DRAWING_QUERY,
};

export function floodsFor(seed: number): Flood[] {
  const die = seededDie(seed);
  const below = (limit: number) =>
    times(12, () => die.face()).reduce((n, face) => n * 6 + face, 0) % limit;
  const counts: Record<string, () => number> = {
    game: () => 1,
    index: () => 0,
    n: () => 0,
    points: () => below(14),
  };
  // Half of the seats are the host's own.
  const countFor = (field: string) => counts[field]?.() ?? 1 + below(below(2) ? 8 : 200);
  const source = { below, countFor };
  const routes = routesOf(join(dirname(PROGRAM), 'web'));
  return [
    ...[...COMMANDS].map(([type, schema], at) => commandFlood(`${type}`, schema, source, 100 + at)),
    reactionFlood(source, 99),
    ...routes.map((route, at) => routeFlood(route, source, 1000 + at)),
  ];
}

/** Always the first choice and the host's own seat, which the rules are likeliest to accept. */
const PLAINEST: Source = {
  below: () => 0,
  countFor: (field) => (['index', 'n'].includes(field) ? 0 : 1),
};

function made(name: string, schema: GenericSchema, source: Source): object[] {
  try {
    return times(VARIANTS, (n) => largest(schema, name, n === 0 ? PLAINEST : source) as object);
  } catch (cause) {
    throw new Error(`${name}: ${cause instanceof Error ? cause.message : cause}`);
  }
}

async function inEachScene(base: string, network: number, act: (host: Host) => Promise<string[]>) {
  const answers: string[] = [];
  for (const [at, [options, setUp]] of SCENES.entries()) {
    const host = await Host.open(base, network * 20 + at, options);
    await host.must(...setUp);
    answers.push(...(await act(host).finally(() => host.close())));
  }
  return answers;
}

function commandFlood(type: string, schema: GenericSchema, source: Source, network: number): Flood {
  const inputs = made(type, schema, source);
  const burst = (host: Host) =>
    Promise.all(times(COMMAND_BURST, (n) => host.ask({ ...inputs[n % VARIANTS], type })));
  return { name: type, run: (base) => inEachScene(base, network, burst) };
}

function reactionFlood(source: Source, network: number): Flood {
  const inputs = made('react', REACTION, source);
  const burst = async (host: Host) => {
    for (let n = 0; n < 1000; n++) host.react(inputs[n % VARIANTS]);
    return [await host.ask({ type: 'lock', locked: true })];
  };
  return { name: 'react', run: (base) => inEachScene(base, network, burst) };
}

function routeFlood(route: string, source: Source, network: number): Flood {
  const [method, pattern = ''] = route.split(' ');
  const schema = INPUTS[route];
  if (method !== 'GET' && !schema) throw new Error(`${route}: add its body's schema to INPUTS.`);
  const inputs = schema ? made(route, schema, source) : [];
  const requests = times(REQUESTS, (n) => {
    const params: Record<string, unknown> = { code: DRIVE, game: 1 + (n % GAMES), seat: 1 + n };
    const path = pattern.replace('{*path}', 'x'.repeat(8000)).replace(/:(\w+)/g, (_, name) => {
      if (!(name in params)) throw new Error(`${route}: add a value for ":${name}".`);
      return `${params[name]}`;
    });
    const input = inputs[n % VARIANTS];
    if (method !== 'GET') return { path, body: input };
    // Fields of a query may exclude each other, so each request has one, or none.
    const fields = Object.entries(input ?? {});
    const at = source.below(fields.length + 1);
    return { path: `${path}?${new URLSearchParams(fields.slice(at, at + 1))}`, body: undefined };
  });
  const run = (base: string) =>
    Promise.all(
      requests.map(
        async ({ path, body }) => `${(await call(base + path.slice(1), network, body)).status}`,
      ),
    );
  return { name: route, run };
}
