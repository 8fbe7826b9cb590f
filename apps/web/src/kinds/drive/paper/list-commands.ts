import { byteLength, type Command, type DriveState, likenessOf } from '@beetle/engine';
import { MAX_MESSAGE_BYTES } from '@beetle/protocol';
import type { Entry } from './name-list.ts';

// What a list that has been looked over asks of the room.

export type AddPaper = Extract<Command, { type: 'add-paper' }>;
type SetTeam = Extract<Command, { type: 'set-team' }>;

/** An ordinary hall's names go in one message, so that all are added or none. */
export function additionsOf(entries: readonly Entry[]): AddPaper[] {
  if (entries.length === 0) return [];
  const teams = entries.map(({ team }) => team ?? null);
  const names = entries.map(({ name }) => name);
  const command: AddPaper = { type: 'add-paper', names, ...(teams.some(Boolean) && { teams }) };
  if (byteLength(JSON.stringify(command)) < MAX_MESSAGE_BYTES * 0.9) return [command];
  const half = Math.ceil(entries.length / 2);
  return [...additionsOf(entries.slice(0, half)), ...additionsOf(entries.slice(half))];
}

/** Someone who came before the list did is not added again, but does join their family if they have none. */
export function placingsOf({ seats, left }: DriveState, here: readonly Entry[]): SetTeam[] {
  const teamOf = new Map(here.map(({ name, team }) => [likenessOf(name), team]));
  const members = new Map<string, number[]>();
  for (const { id, name, team: has } of [...seats, ...left]) {
    const team = !has && teamOf.get(likenessOf(name));
    if (team) members.set(team, [...(members.get(team) ?? []), id]);
  }
  return [...members].map(([team, ids]) => ({ type: 'set-team', seats: ids, team }));
}

/** Puts refused names after whatever the box now holds, in a form that reads back the same. */
export function withRefused(text: string, { names, teams }: AddPaper): string {
  const lines = names.map((name, at) => (teams ? `${name}\t${teams[at] ?? '-'}` : name));
  return [text || (teams ? 'Name\tFamily' : ''), ...lines].join('\n').trim();
}
