import { type Commit, isNewerEvent, LOG_VERSION } from '@beetle/engine';
import * as v from 'valibot';
import { count, fields, listOf, text } from './fields.ts';
import type { Transcript } from './messages.ts';
import { EVENTS } from './schemas.ts';

type ParsedTranscript =
  | { readonly ok: true; readonly commits: readonly Commit[] }
  | { readonly ok: false; readonly message: string };

const NOT_ONE = 'It is not a Beetle Drive transcript';
const NEWER = 'It uses a rule set or a kind of room from a newer version of Beetle Drive.';

/** Commits as a file. */
export const transcriptOf = (room: string, commits: readonly Commit[]): Transcript => ({
  format: LOG_VERSION,
  room,
  commits,
});

/** Reads a transcript as it was served or re-saved. Whether its contents are true is for `audit`. */
export function parseTranscript(source: string): ParsedTranscript {
  const json = source.trim();
  if (json === '') return unreadable('It is empty.');
  try {
    return readTranscript(JSON.parse(json));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const begins = /^\{\s*"(format|room|commits)"/.test(json);
    return unreadable(
      begins ? 'It is cut short or damaged: its JSON is not whole.' : `${NOT_ONE}: it is not JSON.`,
    );
  }
}

/** The same, for JSON that has been parsed. */
export function readTranscript(value: unknown): ParsedTranscript {
  const read = readCommits(value);
  if (!read.ok || read.commits[0]?.events[0]?.type === 'created') return read;
  return unreadable('Its beginning is missing: the first event is not "created".');
}

/** The same, for any stretch of a log. */
export function readCommits(value: unknown): ParsedTranscript {
  const { format, commits } = Object(value) as Record<string, unknown>;
  if (typeof format === 'number' && format > LOG_VERSION) {
    return unreadable(`It is in format ${format}, from a newer version of Beetle Drive.`);
  }
  if (!Number.isInteger(format) || Number(format) < 1 || !Array.isArray(commits)) {
    return unreadable(`${NOT_ONE}: it has no "format" and "commits".`);
  }
  for (const [index, commit] of commits.entries()) {
    if (isNewer(commit)) return unreadable(NEWER);
    const flaw = flawIn(commit);
    if (flaw) return unreadable(`Commit ${index + 1} is damaged: ${flaw}.`);
  }
  return { ok: true, commits };
}

const unreadable = (message: string): ParsedTranscript => ({ ok: false, message });

function isNewer(commit: unknown): boolean {
  const { events } = Object(commit) as Record<string, unknown>;
  return Array.isArray(events) && events.some(isNewerEvent);
}

const COMMIT = fields({
  seq: count,
  at: v.number('must be a number'),
  events: listOf(fields({ type: text })),
});

/** What is wrong with a commit's shape, if anything. */
function flawIn(commit: unknown): string | null {
  if (!v.is(COMMIT, commit)) return flawOf(COMMIT, commit);
  const flaws = commit.events.map((event) => flawOf(EVENTS.get(event.type) ?? v.unknown(), event));
  return flaws.find((flaw) => flaw !== null) ?? null;
}

function flawOf(schema: v.GenericSchema, value: unknown): string | null {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  return issue ? `"${v.getDotPath(issue) ?? 'commit'}" ${issue.message}` : null;
}
