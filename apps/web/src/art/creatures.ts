import {
  type Creature as CreatureName,
  creatureOf,
  type Look,
  type Part,
  type PlayState,
  type RuleSet,
  rulesOf,
} from '@beetle/engine';
import { signal } from '@preact/signals';
import { recoverDownload, withStyles } from '../transport/reloading.ts';
import { beetle } from './beetle/beetle.ts';
import type { Creature, Finish } from './creature.ts';
import { finishFor } from './finish.ts';
import { FOLDERS } from './folders.ts';

const loaded = signal<{ readonly [Name in CreatureName]?: Creature }>({ beetle });
const asked = new Set<CreatureName>();

/** Resolves once the creature of these rules can be drawn. */
export async function loadArt(rules: RuleSet): Promise<void> {
  const name = creatureOf(rules);
  if (loaded.peek()[name]) return;
  const creature = await withStyles(FOLDERS[name]);
  loaded.value = { ...loaded.peek(), [name]: creature };
}

/** Nothing until it has been fetched, which the first call begins. A component that calls it is then redrawn. */
export function artOf(rules: RuleSet): Creature | undefined {
  const name = creatureOf(rules);
  if (!loaded.value[name] && !asked.has(name)) {
    asked.add(name);
    const load = () => loadArt(rules);
    load()
      .catch(() => recoverDownload(load, () => true))
      .finally(() => asked.delete(name));
  }
  return loaded.value[name];
}

/** Whether the creature of every game, past or next, has been fetched. Printing cannot wait for one. */
export const hasArtOf = ({ settings, lineups }: PlayState): boolean =>
  [settings, ...lineups.terms.map(({ terms }) => terms)].every((each) => artOf(rulesOf(each)));

export const finishOf = (rules: RuleSet, part: Part, look: Look): Finish =>
  finishFor(artOf(rules)?.parts[part], look);
