import { resolve } from 'node:path';
import { ROOT } from '../../scripts/lib/workspace.js';

/** The built program under measurement. */
export const PROGRAM = resolve(ROOT, process.env.BEETLE_PROGRAM || 'dist/beetle.js');

/** Another build to measure beside it, such as an earlier release's. */
export const BASELINE = process.env.BEETLE_BASELINE && resolve(ROOT, process.env.BEETLE_BASELINE);
