import { resolve } from 'node:path';
import { ROOT } from '../../scripts/lib/workspace.js';

/** The built program under measurement. */
export const PROGRAM = resolve(ROOT, process.env.BEETLE_PROGRAM || 'dist/beetle.js');
