import { byteLength, MAX_SEATS } from '@beetle/engine';
import { MAX_MESSAGE_BYTES } from '@beetle/protocol';
import { useId, useMemo, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { classes } from '../../../platform/classes.ts';
import type { DriveProps } from '../../../play/props.ts';
import { useRoom } from '../../../room/session.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import * as css from './NameListForm.module.css';
import {
  type Entry,
  MOST_CHARACTERS,
  namesIn,
  READINGS,
  type Reading,
  readNameList,
} from './name-list.ts';

/** The most that are listed. Past the hall's size, the count says enough. */
const MOST_SHOWN = 400;

/** A list of names for paper players: typed, pasted or opened, then looked over and added. */
export function NameListForm({ state, onDone }: DriveProps & { readonly onDone: () => void }) {
  const room = useRoom();
  const id = useId();
  const [text, setText] = useState('');
  const [reading, setReading] = useState<Reading>();
  /** The entries that the organiser has ticked or unticked against the list's advice. */
  const [flipped, setFlipped] = useState<readonly string[]>([]);
  const [{ busy, error }, setStatus] = useState({ busy: false, error: '' });
  const taken = [...state.seats, ...state.left].map(({ name }) => name);
  const list = useMemo(() => readNameList(text, taken, reading), [text, reading, taken.join('\n')]);
  const entries = 'entries' in list ? keyed(list.entries) : [];
  const isTicked = ({ key, doubt }: Keyed) =>
    doubt !== 'unusable' && !doubt !== flipped.includes(key);
  const names = entries.filter(isTicked).map(({ name }) => name);
  const free = MAX_SEATS.drive - state.seats.length;

  function open(file: File | undefined) {
    if (!file) return;
    setReading(undefined);
    const reader = new FileReader();
    reader.onload = () => setText(String(reader.result));
    reader.onerror = () => setStatus({ busy: false, error: words.unreadable });
    // However large the file, this much is enough to find it too long.
    reader.readAsText(file.slice(0, MOST_CHARACTERS * 4 + 4));
  }

  async function add() {
    setStatus({ busy: true, error: '' });
    for (const some of inMessages(names)) {
      const outcome = await room.send({ type: 'add-paper', names: some });
      if (!outcome.ok) return setStatus({ busy: false, error: wordRefusal(outcome) });
    }
    onDone();
  }

  const fault = 'fault' in list && words.faults[list.fault];
  return (
    <div class={css.form}>
      <label for={id}>{words.names}</label>
      <textarea
        id={id}
        dir="auto"
        rows={6}
        spellcheck={false}
        placeholder={words.namesHint}
        value={fault ? '' : text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <label class={classes('button small', css.file)}>
        {words.openFile}
        <input
          type="file"
          class="unseen"
          accept=".csv,.tsv,.txt,text/*"
          onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
        />
      </label>
      {'example' in list && list.example && (
        <Question example={list.example} reading={reading} onAnswer={setReading} />
      )}
      <ErrorLine>
        {fault || error || (names.length > free && words.tooMany({ count: names.length, free }))}
      </ErrorLine>
      <button
        type="button"
        class="button primary"
        disabled={busy || names.length === 0 || names.length > free}
        onClick={() => void add()}
      >
        {words.add({ count: names.length })}
      </button>
      <ul class={css.entries} aria-label={words.preview}>
        {entries.slice(0, MOST_SHOWN).map((entry) => (
          <Preview
            key={entry.key}
            entry={entry}
            ticked={isTicked(entry)}
            onFlip={() => setFlipped(toggled(flipped, entry.key))}
          />
        ))}
      </ul>
    </div>
  );
}

type Keyed = Entry & { readonly key: string };

/** A key stays with its entry when lines are typed above it, and goes when the advice changes. */
function keyed(entries: readonly Entry[]): Keyed[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
    return { ...entry, key: `${counts.get(entry.name)} ${entry.doubt} ${entry.name}` };
  });
}

const toggled = (keys: readonly string[], key: string): string[] =>
  keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key];

/** An ordinary hall's names go in one message, so that all are added or none. */
function inMessages(names: readonly string[]): string[][] {
  if (byteLength(JSON.stringify(names)) < MAX_MESSAGE_BYTES * 0.9) return [[...names]];
  const half = Math.ceil(names.length / 2);
  return [...inMessages(names.slice(0, half)), ...inMessages(names.slice(half))];
}

interface QuestionProps {
  readonly example: readonly string[];
  readonly reading: Reading | undefined;
  onAnswer(reading: Reading): void;
}

function Question({ example, reading, onAnswer }: QuestionProps) {
  const id = useId();
  return (
    <fieldset class={css.question}>
      <legend>{words.howToRead({ row: example.slice(0, 3).join(' | ') })}</legend>
      {READINGS.map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={id}
            checked={each === reading}
            onChange={() => onAnswer(each)}
          />
          <span>
            {words.readings[each]} <small>{namesIn(example, each).slice(0, 3).join(' · ')}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface PreviewProps {
  readonly entry: Entry;
  readonly ticked: boolean;
  onFlip(): void;
}

const Preview = ({ entry: { name, from, doubt }, ticked, onFlip }: PreviewProps) => (
  <li>
    <label>
      <input type="checkbox" checked={ticked} disabled={doubt === 'unusable'} onChange={onFlip} />
      <span>
        <bdi>{name}</bdi>{' '}
        <small>{doubt ? words.doubts[doubt] : from && words.shortened({ from })}</small>
      </span>
    </label>
  </li>
);
