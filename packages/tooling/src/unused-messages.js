import { messagesIn } from './messages.js';

/**
 * The paths of the messages that no source names, by themselves or through a group that holds them.
 * @param {import('./messages.js').Group} catalogue
 * @param {string[]} sources
 */
export function unusedMessages(catalogue, sources) {
  const used = sources.flatMap(pathsNamedIn);
  const isUsed = (/** @type {string} */ path) =>
    used.some((named) => `${path}.`.startsWith(`${named}.`) || named.startsWith(`${path}.`));
  return messagesIn(catalogue)
    .map(([path]) => path)
    .filter((path) => !isUsed(path));
}

/** @type {(source: string) => string[]} */
function pathsNamedIn(source) {
  const imports = source.matchAll(/import \{ (\w+)(?: as (\w+))? \} from '[^']*compiled\//g);
  return [...imports].flatMap(([, section, alias = section]) =>
    [...source.matchAll(new RegExp(`(?<![\\w/])${alias}((?:\\.\\w+)+|(?=\\[))`, 'g'))].map(
      ([, path]) => `${section}${path}`,
    ),
  );
}
