import { byteLength, MAX_SEATS } from '@beetle/engine';
import { MAX_MESSAGE_BYTES } from '@beetle/protocol';
import { useId, useMemo, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { classes } from '../../../platform/classes.ts';
import { useDraft } from '../../../room/draft.ts';
import { useRoom } from '../../../room/session.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';
import { type Role, sheetOf } from './columns.ts';
import type { Page } from './file-worker.ts';
import FileWorker from './file-worker.ts?worker';
import * as css from './NameListForm.module.css';
import { type Entry, entriesOf, isAdvised } from './name-list.ts';
import { SheetTable } from './SheetTable.tsx';
import { isTooLong, LIMITS, rowsOf } from './sheet.ts';

const MOST_FILE_BYTES = 5_000_000;

/** The list as the organiser has it. `ticks` holds only their own choices, by each entry's key. */
interface List {
  readonly text: string;
  /** Their choice of columns, which lapses with the `layout` that it was made for. */
  readonly picked?: { readonly layout: string; readonly roles: readonly Role[] };
  readonly ticks?: Readonly<Record<string, boolean>>;
  /** What the box held before a file took its place. */
  readonly earlier?: string;
}

const listIn = (draft: string | null): List => (draft ? JSON.parse(draft) : { text: '' });

/** A list of names for paper players: typed, pasted or opened, then looked over and added. */
export function NameListForm({ state, onDone }: DriveProps & { readonly onDone: () => void }) {
  const [room, id, draft] = [useRoom(), useId(), useDraft('names')];
  const [pages, setPages] = useState<readonly Page[]>([]);
  const [error, setError] = useState('');
  const list = listIn(draft.current);
  const sheet = useMemo(() => sheetOf(rowsOf(list.text)), [list.text]);
  const layout = [...sheet.headings, sheet.guesses.length].join();
  const roles = list.picked?.layout === layout ? list.picked.roles : sheet.guesses;
  const unsent = room.view.pending.flatMap((each) => (each.type === 'add-paper' ? each.names : []));
  const taken = [...state.seats, ...state.left].map(({ name }) => name).concat(unsent);
  const found = useMemo(() => entriesOf(sheet, roles, taken), [sheet, roles.join(), taken.join()]);
  const isUnmarked = roles.length > 1 && roles.every((role) => role === 'none');
  const entries = keyed(found && !isUnmarked ? found : []).map((entry) => ({
    ...entry,
    ticked: list.ticks?.[entry.key] ?? isAdvised(entry),
  }));
  const names = entries.filter(({ ticked }) => ticked).map(({ name }) => name);
  const doubted = entries.filter(({ doubt }) => doubt);
  const free = MAX_SEATS.drive - state.seats.length - unsent.length;

  /** A list that is too long leaves the box as it was. */
  function keep(next: List) {
    const fits = !isTooLong(next.text);
    setError(fits ? '' : words.tooLong(LIMITS));
    if (fits) draft.current = JSON.stringify(next);
  }

  /** Merely laying out so much text in the box would freeze the page. */
  function refuseFlood(event: InputEvent) {
    if (!isTooLong(event.data ?? '')) return;
    event.preventDefault();
    setError(words.tooLong(LIMITS));
  }

  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Otherwise the same file could not be chosen again.
    input.value = '';
    if (!file) return;
    if (file.size > MOST_FILE_BYTES) return setError(words.tooLong(LIMITS));
    const read = await pagesIn(file);
    setPages(read);
    if (read[0]) show(read[0]);
    else setError(words.unreadable);
  }

  function show({ text }: Page) {
    const isTyped =
      list.text && list.text !== text && !pages.some((page) => page.text === list.text);
    keep({ text, earlier: (isTyped ? list.text : list.earlier) ?? '' });
  }

  /** The outbox keeps every part from here on. Only names that are refused come back to the box. */
  async function add() {
    draft.current = null;
    const send = async (some: string[]) => {
      const outcome = await room.send({ type: 'add-paper', names: some });
      if (outcome.ok) return true;
      keep({ text: [listIn(draft.current).text, ...some].join('\n').trim() });
      setError(wordRefusal(outcome));
      return false;
    };
    if ((await Promise.all(inMessages(names).map(send))).every(Boolean)) onDone();
  }

  return (
    <div class={css.form}>
      <label for={id}>{words.names}</label>
      <textarea
        id={id}
        dir="auto"
        rows={roles.length > 1 ? 3 : 6}
        wrap={list.text ? 'off' : 'soft'}
        spellcheck={false}
        placeholder={words.namesHint}
        value={list.text}
        onBeforeInput={refuseFlood}
        onInput={({ currentTarget }) => keep({ ...list, text: currentTarget.value })}
      />
      <div class={css.sources}>
        <label class={classes('button small', css.file)}>
          {words.openFile}
          <input
            type="file"
            class="unseen"
            accept=".xlsx,.csv,.tsv,.txt,text/*"
            onChange={({ currentTarget }) => open(currentTarget)}
          />
        </label>
        {list.earlier && (
          <button
            type="button"
            class="button small quiet"
            onClick={() => keep({ text: list.earlier ?? '' })}
          >
            {words.putBack}
          </button>
        )}
      </div>
      {pages.length > 1 && (
        <fieldset class={css.sources}>
          <legend>{words.sheets({ count: pages.length })}</legend>
          {pages.map((page) => (
            <button
              key={page.title}
              type="button"
              class="button small"
              aria-pressed={page.text === list.text}
              onClick={() => show(page)}
            >
              <bdi>{page.title}</bdi>
            </button>
          ))}
        </fieldset>
      )}
      <ErrorLine>
        {error ||
          (!found && words.tooLong(LIMITS)) ||
          (names.length > free && words.tooMany({ count: names.length, free }))}
      </ErrorLine>
      {found && roles.length > 1 && (
        <>
          <p>{isUnmarked ? words.pickColumns : words.columns}</p>
          <SheetTable
            sheet={sheet}
            roles={roles}
            onPick={(chosen) => keep({ ...list, picked: { layout, roles: chosen } })}
          />
        </>
      )}
      <ul class={css.entries} aria-label={words.preview}>
        {[...doubted, ...entries.filter(({ doubt }) => !doubt)].map(
          ({ key, name, from, doubt, ticked }) => (
            <li key={key} data-doubt={doubt}>
              <label>
                <input
                  type="checkbox"
                  checked={ticked}
                  disabled={doubt === 'unusable'}
                  onChange={() => keep({ ...list, ticks: { ...list.ticks, [key]: !ticked } })}
                />
                <span>
                  <bdi>{name.slice(0, 120)}</bdi> {doubt && <small>{words.doubts[doubt]} </small>}
                  {from && from !== name && (
                    <small>{words.written({ from: from.slice(0, 120) })}</small>
                  )}
                </span>
              </label>
            </li>
          ),
        )}
      </ul>
      <div class={css.end}>
        <p role="status">{unsent.length > 0 && words.sending({ count: unsent.length })}</p>
        <p role="status">{doubted.length > 0 && words.toCheck({ count: doubted.length })}</p>
        <button
          type="button"
          class="button primary"
          disabled={names.length === 0 || names.length > free}
          onClick={add}
        >
          {words.add({ count: names.length })}
        </button>
      </div>
    </div>
  );
}

/** A worker reads it, so that the libraries load only now and no file can freeze the page. */
function pagesIn(file: File): Promise<Page[]> {
  const worker = new FileWorker();
  worker.postMessage(file);
  return new Promise<Page[]>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve([]);
  }).finally(() => worker.terminate());
}

/** A key stays with its entry when lines are typed above it, and goes when the advice changes. */
function keyed(entries: readonly Entry[]) {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
    return { ...entry, key: `${counts.get(entry.name)} ${entry.doubt} ${entry.name}` };
  });
}

/** An ordinary hall's names go in one message, so that all are added or none. */
function inMessages(names: readonly string[]): string[][] {
  if (byteLength(JSON.stringify(names)) < MAX_MESSAGE_BYTES * 0.9) return [[...names]];
  const half = Math.ceil(names.length / 2);
  return [...inMessages(names.slice(0, half)), ...inMessages(names.slice(half))];
}
