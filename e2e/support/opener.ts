import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Stands in for a browser, as the `BROWSER` variable. `opened` gives each link that it was started with. */
export function opener(folder: string, name = 'browser') {
  const [program, log] = [join(folder, name), join(folder, 'opened')];
  writeFileSync(log, '');
  writeFileSync(program, `#!/bin/sh\necho "$1" >> '${log}'\n`, { mode: 0o755 });
  return { program, opened: () => readFileSync(log, 'utf8').match(/.+/g) ?? [] };
}
