import { type Command, likenessOf, MAX_SEATS, type TeamSeating } from '@beetle/engine';
import { useId, useMemo, useState } from 'preact/hooks';
import { paper as words } from '../../../i18n/compiled/paper.ts';
import { teams } from '../../../i18n/compiled/teams.ts';
import { wordRefusal } from '../../../i18n/refusal.ts';
import { classes } from '../../../platform/classes.ts';
import { useDraft } from '../../../room/draft.ts';
import { useRoom } from '../../../room/session.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';
import { answered, TeamQuestion } from '../teams/TeamQuestion.tsx';
import { type Role, sheetOf } from './columns.ts';
import { FoundNames } from './FoundNames.tsx';
import type { Page } from './file-worker.ts';
import FileWorker from './file-worker.ts?worker';
import { additionsOf, placingsOf, withRefused } from './list-commands.ts';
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
  readonly seating?: TeamSeating;
  /** What the box held before a file took its place. */
  readonly earlier?: string;
}

const listIn = (draft: string | null): List => (draft ? JSON.parse(draft) : { text: '' });

const entryOf = (name: string, team?: string | null): Entry => ({ name, ...(team && { team }) });

/** A list of names for paper players: typed, pasted or opened, then looked over and added. */
export function NameListForm({ state, onDone }: DriveProps & { readonly onDone: () => void }) {
  const [room, id, draft] = [useRoom(), useId(), useDraft('names')];
  const [pages, setPages] = useState<readonly Page[]>([]);
  const [error, setError] = useState('');
  const list = listIn(draft.current);
  const sheet = useMemo(() => sheetOf(rowsOf(list.text)), [list.text]);
  const layout = [...sheet.headings, sheet.guesses.length].join();
  const roles = list.picked?.layout === layout ? list.picked.roles : sheet.guesses;
  const unsent = room.view.pending.flatMap((each) =>
    each.type === 'add-paper' ? each.names.map((name, at) => entryOf(name, each.teams?.[at])) : [],
  );
  const taken = [...state.seats, ...state.left]
    .map(({ name, team = 0 }) => entryOf(name, state.teams[team]))
    .concat(unsent);
  const found = useMemo(
    () => entriesOf(sheet, roles, taken),
    [sheet, roles.join(), JSON.stringify(taken)],
  );
  const isUnmarked = roles.length > 1 && roles.every((role) => role === 'none' || role === 'team');
  const entries = keyed(found && !isUnmarked ? found : []).map((entry) => ({
    ...entry,
    ticked: list.ticks?.[entry.key] ?? isAdvised(entry),
  }));
  const adding = entries.filter(({ ticked }) => ticked);
  const here = entries.filter(({ ticked, doubt }) => !ticked && doubt === 'here');
  const placings = placingsOf(state, here);
  const placed = placings.flatMap(({ seats }) => seats).length;
  const teamCount = new Set(
    [...adding, ...placings].flatMap(({ team }) => (team ? likenessOf(team) : [])),
  ).size;
  const seating = list.seating ?? answered(state.settings.teamSeating);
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
    const send = async (command: Command) => {
      const outcome = await room.send(command);
      if (outcome.ok) return true;
      if (command.type === 'add-paper')
        keep({ text: withRefused(listIn(draft.current).text, command), seating });
      setError(wordRefusal(outcome));
      return false;
    };
    const asks = teamCount > 0 && seating !== state.settings.teamSeating;
    const answer: Command[] = asks ? [{ type: 'configure', teamSeating: seating }] : [];
    const commands = [...answer, ...additionsOf(adding), ...placings];
    if ((await Promise.all(commands.map(send))).every(Boolean)) onDone();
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
          (adding.length > free && words.tooMany({ count: adding.length, free }))}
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
      {teamCount > 0 && (
        <TeamQuestion chosen={seating} onChoose={(chosen) => keep({ ...list, seating: chosen })} />
      )}
      <FoundNames
        entries={entries}
        onTick={(key, ticked) => keep({ ...list, ticks: { ...list.ticks, [key]: ticked } })}
      />
      <div class={css.end}>
        <p role="status">{unsent.length > 0 && words.sending({ count: unsent.length })}</p>
        <p>{teamCount > 0 && teams.count({ count: teamCount })}</p>
        <p role="status">{doubted.length > 0 && words.toCheck({ count: doubted.length })}</p>
        <button
          type="button"
          class="button primary"
          disabled={adding.length + placed === 0 || adding.length > free}
          onClick={add}
        >
          {adding.length === 0 && placed > 0
            ? teams.placeHere({ count: placed })
            : words.add({ count: adding.length })}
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
