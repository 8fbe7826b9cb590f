// The public names. Add to these lists; never change or remove an entry.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { beetle } from '../support/program.ts';
import { PROGRAM } from '../support/server.ts';

const LIBRARY = join(dirname(PROGRAM), 'library');
const words = (text) => text.trim().split(/\s+/).sort();
const library = await import(pathToFileURL(join(LIBRARY, 'index.js')).href);

test('the library exports these values', () => {
  expect(Object.keys(library).sort()).toEqual(
    words('Beetle Dice Die odds simulate simulateGames RULE_SETS DEFAULT_DICE MAX_DICE MIN_DICE'),
  );
});

test('and these types', () => {
  const source = readFileSync(join(LIBRARY, 'types', 'library', 'src', 'index.d.ts'), 'utf8');
  const names = [...source.matchAll(/{(.*?)}/gs)].flatMap(([, list]) =>
    list.replace(/\w+ as /g, '').match(/\w+/g),
  );
  expect(names.filter((name) => name !== 'type' && !(name in library)).sort()).toEqual(
    words(`Face Part Parts Rule RuleSet RulesName Odds OddsOptions
      GameOptions SimulateOptions SimulatedGame SimulatedGames SimulatedRoll HouseRules`),
  );
});

test.each([
  ['Beetle', 'add helpfulFaces isComplete parts toString'],
  ['Dice', 'count faces setCount sum throw toString'],
  ['Die', 'face roll seed'],
])('%s has its members', (name, members) => {
  const found = Object.getOwnPropertyNames(library[name].prototype);
  expect(found.sort()).toEqual(words(`constructor ${members}`));
});

test.each([
  [
    'serve',
    `--port --host --data --redis --keep-days --public-url --trust-proxy --take-over-after
     --no-rate-limit BEETLE_PORT BEETLE_HOST BEETLE_DATA BEETLE_REDIS BEETLE_KEEP_DAYS
     BEETLE_PUBLIC_URL BEETLE_TRUST_PROXY BEETLE_TAKE_OVER_AFTER BEETLE_NO_RATE_LIMIT
     --host-password --site-name --notice-url BEETLE_HOST_PASSWORD BEETLE_SITE_NAME BEETLE_NOTICE_URL
     --share --open BEETLE_SHARE BEETLE_OPEN BEETLE_CLOUDFLARED
     --redis-may-lose-writes BEETLE_REDIS_MAY_LOSE_WRITES`,
  ],
  ['simulate', '--seed --players --names --rules --games --log --json --csv --roll-again'],
  ['odds', '--players --rules --json --roll-again'],
  ['dice', '--seed --count'],
  ['verify', '--json'],
  ['rooms', '--json --data BEETLE_DATA'],
  ['backup', '--data BEETLE_DATA'],
])('beetle %s has its flags and variables', async (command, names) => {
  const [, options] = /Options:(.*?)\n\n/s.exec((await beetle([command, '--help'])).stdout);
  const found = new Set(options.match(/--[a-z-]+|BEETLE_\w+/g));
  expect([...found].sort()).toEqual(words(`--help ${names}`));
});
