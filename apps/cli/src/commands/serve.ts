import type { ServerOptions } from '@beetle/server';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { isSwitchedOn, readControlKey } from '../environment.ts';
import { EXIT_USAGE, Failure } from '../failure.ts';
import { dataFlag, examples } from '../flags.ts';
import { whyNoTunnel } from '../serve/tunnel-fit.ts';
import { readText, wholeNumber } from '../value-readers.ts';
import { withServer } from '../with-server.ts';

const DEFAULT_PORT = 3000;
const MAX_PORT = 65_535;
const MAX_KEEP_DAYS = 36_500;
const MAX_PROXIES = 16;
const DEFAULT_GRACE_S = 60;
const MAX_GRACE_S = 86_400;
const MAX_SITE_NAME = 80;

const EXAMPLES = examples(
  'beetle serve',
  'beetle serve --share --open',
  'beetle serve --port 8080 --data ./games',
  'beetle serve --redis redis://localhost:6379',
  'beetle serve --host 127.0.0.1 --trust-proxy 1 --public-url https://example.org/beetle/',
);

export function addServe(program: Command): void {
  const command = program.command('serve').description('serve the game to phones and browsers');
  for (const option of options()) command.addOption(option);
  command
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ServerOptions & { open?: boolean }) => {
      checkRedisUrl(flags.redis);
      const rateLimit = flags.rateLimit && !isSwitchedOn('BEETLE_NO_RATE_LIMIT');
      const share = flags.share || isSwitchedOn('BEETLE_SHARE');
      const open = flags.open || isSwitchedOn('BEETLE_OPEN');
      const redisMayLoseWrites =
        flags.redisMayLoseWrites || isSwitchedOn('BEETLE_REDIS_MAY_LOSE_WRITES');
      const controlKey = readControlKey();
      const anyPort = open && command.getOptionValueSource('port') === 'default';
      const misfit = share && whyNoTunnel(flags);
      if (misfit) throw new Failure(misfit, EXIT_USAGE);
      // Loaded here, so that no other command pays for the QR code.
      const { runServer } = await import('../serve/run.ts');
      const settled = { rateLimit, share, open, redisMayLoseWrites, controlKey, anyPort };
      await withServer(() => runServer({ ...flags, ...settled }));
    });
}

const options = (): Option[] => [
  new Option('--port <number>', 'the port to listen on; 0 picks a free one')
    .env('BEETLE_PORT')
    .argParser(wholeNumber(0, MAX_PORT))
    .default(DEFAULT_PORT),
  new Option('--host <address>', 'listen on this address only, not on every interface')
    .env('BEETLE_HOST')
    .argParser(readText),
  new Option(
    '--share',
    'get a public link through cloudflared (env: BEETLE_SHARE; the program: BEETLE_CLOUDFLARED)',
  ),
  new Option(
    '--open',
    'open the control page in this computer’s browser, also if the server is running already (env: BEETLE_OPEN)',
  ),
  dataFlag(),
  new Option('--redis <url>', 'keep games in Redis, shared with other nodes').env('BEETLE_REDIS'),
  new Option(
    '--redis-may-lose-writes',
    'start even if Redis says that it could lose a roll (env: BEETLE_REDIS_MAY_LOSE_WRITES)',
  ),
  new Option(
    '--keep-days <number>',
    'delete a room once the server has run this long since its last move (default: never)',
  )
    .env('BEETLE_KEEP_DAYS')
    .argParser(wholeNumber(1, MAX_KEEP_DAYS)),
  new Option('--public-url <url>', 'the address that guests use, for links and QR codes')
    .env('BEETLE_PUBLIC_URL')
    .argParser(baseUrl),
  new Option('--trust-proxy <number>', 'how many proxies stand in front of the server')
    .env('BEETLE_TRUST_PROXY')
    .argParser(wholeNumber(0, MAX_PROXIES))
    .default(0),
  new Option(
    '--take-over-after <seconds>',
    'how long a host may be away before a player can take over',
  )
    .env('BEETLE_TAKE_OVER_AFTER')
    .argParser(wholeNumber(0, MAX_GRACE_S))
    .default(DEFAULT_GRACE_S),
  new Option('--host-password <password>', 'ask for this to open a room; guests never need it')
    .env('BEETLE_HOST_PASSWORD')
    .argParser(readText),
  new Option('--site-name <name>', 'whose server this is, shown on the home page')
    .env('BEETLE_SITE_NAME')
    .argParser(siteName),
  new Option('--notice-url <url>', 'your privacy notice or terms, linked from the home page')
    .env('BEETLE_NOTICE_URL')
    .argParser((text) => webAddress(text, 'https://example.org/privacy').href),
  new Option('--no-rate-limit', 'lift the rate and per-address limits (env: BEETLE_NO_RATE_LIMIT)'),
];

/** Not a flag's reader, whose complaint would repeat the value and so the password. */
function checkRedisUrl(url: string | undefined): void {
  if (url === undefined || (URL.canParse(url) && /^rediss?:\/\/./.test(url))) return;
  throw new Failure('--redis takes an address such as redis://localhost:6379.', EXIT_USAGE);
}

function siteName(text: string): string {
  const name = readText(text).trim().replace(/\s+/g, ' ');
  if ([...name].length <= MAX_SITE_NAME) return name;
  throw new InvalidArgumentError(`Give a name of up to ${MAX_SITE_NAME} characters.`);
}

function webAddress(text: string, example: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new InvalidArgumentError(`Give a whole address, such as ${example}.`);
}

function baseUrl(text: string): string {
  const url = webAddress(text, 'https://example.org/beetle/');
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}
