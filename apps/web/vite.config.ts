import { basename, dirname, resolve } from 'node:path';
import { defineConfig } from 'vite';
import {
  CATALOGUES,
  compileMessages,
  withBootMessages,
} from '../../packages/tooling/src/messages.js';
import { sharedChunks } from '../../packages/tooling/src/shared-chunks.js';
import { filesUnder } from '../../scripts/lib/files.js';
import { WEB_APP } from '../../scripts/lib/workspace.js';

const SHEETS = filesUnder(WEB_APP).filter((file) => file.endsWith('.module.css'));

/** A class's name in a build: short, and the same on every machine that builds it. */
function shortName(name: string, file: string, css: string): string {
  const places = [SHEETS.indexOf(resolve(file)), [...new Set(css.match(/[\w-]+/g))].indexOf(name)];
  return `_${places.map((place) => place.toString(36)).join('-')}`;
}

const longName = (name: string, file: string) =>
  `${basename(file, '.module.css')}_${name}_${SHEETS.indexOf(resolve(file))}`;

/**
 * The server offers no WebTransport and sends nothing binary, and the client gives a plain origin to a
 * Manager of its own. That spares 3 kB of the first script.
 */
const UNUSED = [
  [/engine\.io-client.*webtransport\.js$/, 'export class WT {}'],
  [
    /socket\.io-parser.*\bis-binary\.js$/,
    'export const isBinary = () => false, hasBinary = isBinary;',
  ],
  [
    /socket\.io-parser.*[\\/]binary\.js$/,
    'export const deconstructPacket = null, reconstructPacket = null;',
  ],
  [/socket\.io-client.build.esm.index\.js$/, 'export { Manager } from "./manager.js";'],
  [
    /engine\.io-client.*parseuri\.js$/,
    `export function parse(origin) {
      const { hostname, protocol, port } = new URL(origin);
      return { host: hostname.replace(/^\\[|]$/g, ''), protocol: protocol.slice(0, -1), port };
    }`,
  ],
  [/engine\.io-parser.*base64-arraybuffer\.js$/, 'export const decode = null;'],
] as const;

export default defineConfig(({ command }) => ({
  // Relative, so that one build works at any prefix. The server adjusts it to a page's depth.
  base: './',
  plugins: [
    {
      name: 'messages',
      configResolved: compileMessages,
      watchChange: (file) => void (dirname(resolve(file)) === CATALOGUES && compileMessages()),
      transformIndexHtml: withBootMessages,
    },
    {
      name: 'unused-transports',
      load: (file) => UNUSED.find(([pattern]) => pattern.test(file))?.[1],
    },
  ],
  css: { modules: { generateScopedName: command === 'build' ? shortName : longName } },
  build: {
    // For Safari 15.4, which lacks only static blocks of ES2022, every private field would become a
    // WeakMap lookup: larger, and far slower in the simulator. A test checks that no script has one.
    target: 'es2022',
    cssTarget: ['safari15.4', 'chrome105', 'firefox125'],
    // The list of the scripts that each lazy part needs would cost every first load 0.9 kB, to save
    // those parts a round trip.
    modulePreload: false,
    rolldownOptions: {
      // The first script names every other file.
      output: {
        assetFileNames: 'assets/[hash:7][extname]',
        chunkFileNames: 'assets/[name]-[hash:7].js',
        codeSplitting: sharedChunks(),
      },
      // Otherwise a slow machine prints a table of timings at someone who only wants to play.
      checks: { bundlerTimings: false },
    },
  },
}));
