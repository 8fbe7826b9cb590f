import { execFileSync } from 'node:child_process';
import { PROGRAM } from './server.ts';

/** What the built program prints. For specs, which cannot load Vitest as `program.ts` does. */
export const outputOf = (args: string[], input = '') =>
  execFileSync(process.execPath, [PROGRAM, ...args], { input, encoding: 'utf8' });
