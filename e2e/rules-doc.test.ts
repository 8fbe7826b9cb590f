import { readFileSync } from 'node:fs';
import { OddsTable, RULE_SETS, RULES_NAMES } from '@beetle/engine';
import { expect, test } from 'vitest';

const doc = (name) => readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8');

test.each(RULES_NAMES)('the %s rule set is documented, with its odds', (name) => {
  const { meanTurns } = new OddsTable(RULE_SETS[name]).oddsOf([{}]);
  expect(doc('rules')).toContain(`\n| \`${name}\` `);
  expect(doc('odds')).toContain(`\n| \`${name}\` | ${meanTurns.toFixed(6)} |`);
});
