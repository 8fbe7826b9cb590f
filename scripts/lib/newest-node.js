import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { installWithMicromamba } from './conda.js';
import { Failure } from './failure.js';
import { findProgram } from './find-program.js';
import { CACHE } from './workspace.js';

const FOLDER = join(CACHE, 'newest-node');
const NODE = { setting: 'BEETLE_NEWEST_NODE', names: [], places: [join(FOLDER, 'bin', 'node')] };

/** The path of a Node that has SQLite built in. The newest is installed if it has to be and can be. */
export async function ensureNewestNode() {
  if (!findProgram(NODE)) await installWithMicromamba('nodejs', FOLDER);
  const path = findProgram(NODE);
  if (path && spawnSync(path, ['--eval', 'require("node:sqlite")']).status === 0) return path;
  throw new Failure(
    `Node 22.13 or later is needed too. Install micromamba and try again, or set ${NODE.setting} to its path.`,
  );
}
