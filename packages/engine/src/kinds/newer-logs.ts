import type { Sealed } from '../room/vault.ts';
import { RULES_NAMES } from '../rules/rules.ts';
import { ROOM_KINDS } from './evolve.ts';

// Signs that a log is from a newer version. These take unchecked JSON, and leave damage to others.

const SEALED_TYPES: Readonly<Record<Sealed['type'], true>> = {
  chain: true,
  hosts: true,
  seat: true,
  claim: true,
  barred: true,
  scorer: true,
  dismissed: true,
  cup: true,
};

const KNOWN_RULES = [...RULES_NAMES, 'house'];

/** Whether an event names a kind of room or a rule set that this version lacks. */
export function isNewerEvent(event: unknown): boolean {
  const { type, kind, rules, settings } = fieldsOf(event);
  if (type === 'started') return isUnknown(rules, KNOWN_RULES);
  if (type === 'created' && isUnknown(kind, ROOM_KINDS)) return true;
  const hasSettings = type === 'created' || type === 'configured';
  return hasSettings && isUnknown(fieldsOf(settings).rules, KNOWN_RULES);
}

/** Whether a sealed record is of a type that this version lacks. */
export const isNewerSealed = (sealed: unknown): boolean =>
  isUnknown(fieldsOf(sealed).type, Object.keys(SEALED_TYPES));

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

const isUnknown = (name: unknown, known: readonly string[]): boolean =>
  typeof name === 'string' && !known.includes(name);
