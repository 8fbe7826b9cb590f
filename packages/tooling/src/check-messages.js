// Compiles the catalogues for the type checker, and fails if a message is wrong, missing or never used.
import { readdirSync, readFileSync } from 'node:fs';
import { filesUnder } from '../../../scripts/lib/files.js';
import { WEB_APP } from '../../../scripts/lib/workspace.js';
import { BOOT, CATALOGUES, compileMessages, readCatalogue } from './messages.js';
import { unusedMessages } from './unused-messages.js';

try {
  compileMessages();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
const sources = filesUnder(WEB_APP)
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map((file) => readFileSync(file, 'utf8'));
const { [BOOT]: _, ...scripted } = readCatalogue('en');
for (const path of unusedMessages(scripted, sources)) {
  console.error(`Nothing uses the message ${path}.`);
  process.exitCode = 1;
}
const listed = readCatalogue('languages');
for (const file of readdirSync(CATALOGUES)) {
  const [, code] = /^([a-z]{2,3})\.json$/.exec(file) ?? [];
  if (!code || code in listed) continue;
  console.error(`${file} has no line in languages.json.`);
  process.exitCode = 1;
}
