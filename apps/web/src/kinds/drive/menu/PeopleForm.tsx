import type { Seat, SeatId } from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { menu } from '../../../i18n/compiled/menu.ts';
import { byName, listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { matches, useSearch } from '../../../room/menu/Search.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { useInBatches } from '../../../ui/batches.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './PeopleForm.module.css';

interface PeopleProps extends DriveProps {
  readonly seats: readonly SeatId[];
  /** Shown beside a name. */
  noteOn?(seat: Seat): string | undefined;
  onTick(seat: SeatId, ticked: boolean): void;
}

interface PeopleFormProps extends PeopleProps {
  readonly words: Readonly<Record<'title' | 'people' | 'needOne' | 'save', string>> & {
    readonly example?: string;
  };
  readonly title: string;
  /** What is wrong with the title, which is told only once saving has been tried. */
  readonly flaw: string;
  /** Goes between the title and the people. */
  readonly children?: ComponentChildren;
  onTitle(typed: string): void;
  onSave(): unknown;
}

/** A title, and at least one person who goes under it. */
export function PeopleForm(props: PeopleFormProps) {
  const { state, words, title, flaw, seats, children, onTitle, onSave } = props;
  const id = useId();
  const [tried, setTried] = useState(false);

  function save(event: Event) {
    event.preventDefault();
    const isFlawed = flaw !== '' || seats.length === 0;
    setTried(isFlawed);
    if (flaw) document.getElementById(id)?.focus();
    if (!isFlawed) onSave();
  }

  return (
    <form class={css.form} onSubmit={save}>
      <div>
        <label for={id}>
          <b>{words.title}</b>
        </label>
        <input
          id={id}
          class={css.title}
          type="text"
          dir="auto"
          autocomplete="off"
          placeholder={words.example}
          value={title}
          aria-invalid={tried && flaw !== ''}
          onInput={({ currentTarget }) => onTitle(currentTarget.value)}
        />
        <ErrorLine>{tried && flaw}</ErrorLine>
      </div>
      {children}
      <People {...props} legend={words.people} />
      <div class={css.foot}>
        <p role="status" class={classes(css.chosen, tried && seats.length === 0 && 'error')}>
          {seats.length > 0
            ? listed(seats.map((seat) => <bdi key={seat}>{nameOf(state, seat)}</bdi>))
            : words.needOne}
        </p>
        <button type="submit" class="button primary">
          {words.save}
        </button>
      </div>
    </form>
  );
}

/** Everyone who has been in the hall, by name, since some may have gone home. */
function People({ state, seats, noteOn, onTick, legend }: PeopleProps & { legend: string }) {
  const people = useMemo(
    () => [...state.seats, ...state.left].sort(byName()),
    [state.seats, state.left],
  );
  const [sought, searchBox] = useSearch(menu.search, people.length);
  const found = people.filter(({ name }) => matches(name, sought));
  const drawn = useInBatches(found, 30);
  // Enter in the search box, or on a name, is not meant to save.
  const holdEnter = (event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault();
  return (
    <fieldset class={css.people} onKeyDown={holdEnter}>
      <legend>{legend}</legend>
      {searchBox(menu.found({ count: found.length }))}
      {drawn.map((seat) => (
        <label key={seat.id} class={css.person}>
          <input
            type="checkbox"
            checked={seats.includes(seat.id)}
            onChange={({ currentTarget }) => onTick(seat.id, currentTarget.checked)}
          />
          <bdi translate={false}>{seat.name}</bdi> <small dir="auto">{noteOn?.(seat)}</small>
        </label>
      ))}
    </fieldset>
  );
}
