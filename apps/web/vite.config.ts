import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { defineConfig } from 'vite';
import {
  CATALOGUES,
  compileMessages,
  withBootMessages,
} from '../../packages/tooling/src/messages.js';
import { sharedChunks } from '../../packages/tooling/src/shared-chunks.js';
import { ROOT } from '../../scripts/lib/workspace.js';

/** Changes with any code that shapes a checkpoint, so that a device passes over one from another build. */
function runtimeBuild(): string {
  const sources = ['engine', 'runtime'].flatMap((name) => {
    const folder = join(ROOT, 'packages', name, 'src');
    return readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts'))
      .sort()
      .map((file) => readFileSync(join(folder, file)));
  });
  return hash('sha256', Buffer.concat(sources));
}

export default defineConfig({
  // Relative, so that one build works at any prefix. The server adjusts it to a page's depth.
  base: './',
  define: { RUNTIME_BUILD: JSON.stringify(runtimeBuild()) },
  plugins: [
    {
      name: 'messages',
      configResolved: compileMessages,
      watchChange: (file) => void (dirname(resolve(file)) === CATALOGUES && compileMessages()),
      transformIndexHtml: withBootMessages,
    },
    {
      name: 'catalogue-links',
      // They do nothing until public/boot.js makes a preload of this device's.
      transformIndexHtml: (_page, { bundle = {} }) =>
        Object.keys(bundle).flatMap((file) => {
          const [, code] = /language-([a-z]+)-.*\.js$/.exec(file) ?? [];
          const attrs = { id: `catalogue-${code}`, href: `./${file}` };
          return code ? { tag: 'link', attrs, injectTo: 'head' as const } : [];
        }),
    },
  ],
  css: { modules: { generateScopedName: '[name]_[local]_[hash:hex:4]' } },
  build: {
    // For Safari 15.4, which lacks only static blocks of ES2022, every private field would become a
    // WeakMap lookup: larger, and far slower in the simulator. A test checks that no script has one.
    target: 'es2022',
    cssTarget: ['safari15.4', 'chrome105', 'firefox125'],
    rolldownOptions: {
      output: { codeSplitting: sharedChunks() },
      // Otherwise a slow machine prints a table of timings at someone who only wants to play.
      checks: { bundlerTimings: false },
    },
  },
});
