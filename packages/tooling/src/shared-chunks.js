// Left alone, the bundler makes a file for each set of screens that share some code. A phone in a hall
// would then ask for sixty, most under a kilobyte. This gathers them by who needs them.
import { WEB_APP } from '../../../scripts/lib/workspace.js';

/** As the bundler writes paths, on Windows too. */
const SOURCE = `${WEB_APP.replaceAll('\\', '/')}/src/`;

/** What any page may use, and what itself uses nothing of a room's. */
const KIT = /^(ui|transport|navigation|platform|i18n)\//;

/** Of the engine, what this many screens use comes in one file. */
const WIDELY_SHARED = 4;

/** @typedef {{ getModuleInfo(id: string): { importedIds: readonly string[] } | null }} Graph */

/**
 * A source file and all that it needs at once.
 * @param {string} file
 * @param {Graph} graph
 */
function neededBy(file, graph) {
  if (!graph.getModuleInfo(SOURCE + file)) throw new Error(`${file} is not in the build.`);
  const found = new Set([SOURCE + file]);
  for (const id of found) {
    for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  }
  return found;
}

/** The bundler's `codeSplitting` option. Each file imports only from those that more screens share. */
export function sharedChunks() {
  /** @type {Set<string>[] | undefined} */
  let needs;
  /**
   * @param {string} id
   * @param {Graph} graph
   */
  function name(id, graph) {
    needs ??= [
      'kinds/table/Game.tsx',
      'kinds/drive/DriveRoom.tsx',
      'kinds/table/menu/TableMenu.tsx',
    ].map((file) => neededBy(file, graph));
    const [table, drive, menu] = needs.map((files) => files.has(id));
    const path = id.startsWith(SOURCE) && id.slice(SOURCE.length);
    // A table wants the dice check only once its game is over.
    if (!path || path.startsWith('fairness/') || !(table || drive || menu)) return null;
    if (KIT.test(path)) return 'kit';
    if (table) return drive || menu ? 'play' : 'table';
    if (drive) return menu ? 'controls' : 'hall';
    return 'menu';
  }
  return {
    includeDependenciesRecursively: false,
    groups: [
      { name: 'index', tags: ['$initial'] },
      { name, minShareCount: 2 },
      {
        name: 'engine',
        test: /packages.(engine|protocol)|simplify|noble/,
        minShareCount: WIDELY_SHARED,
      },
    ],
  };
}
