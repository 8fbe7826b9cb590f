import { dirname, resolve } from 'node:path';
import { defineConfig } from 'vite';
import {
  CATALOGUES,
  compileMessages,
  withBootMessages,
} from '../../packages/tooling/src/messages.js';
import { sharedChunks } from '../../packages/tooling/src/shared-chunks.js';

export default defineConfig({
  // Relative, so that one build works at any prefix. The server adjusts it to a page's depth.
  base: './',
  plugins: [
    {
      name: 'messages',
      configResolved: compileMessages,
      watchChange: (file) => void (dirname(resolve(file)) === CATALOGUES && compileMessages()),
      transformIndexHtml: withBootMessages,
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
