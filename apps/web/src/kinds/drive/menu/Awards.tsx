import {
  isTitle,
  MAX_OWN_AWARDS,
  MAX_TITLE_GRAPHEMES,
  type OwnAward,
  ownAwardOf,
  type SeatId,
  winnersOf,
} from '@beetle/engine';
import { useId, useMemo, useState } from 'preact/hooks';
import { awards } from '../../../i18n/compiled/awards.ts';
import { common } from '../../../i18n/compiled/common.ts';
import { desk } from '../../../i18n/compiled/desk.ts';
import { menu } from '../../../i18n/compiled/menu.ts';
import { refusals } from '../../../i18n/compiled/refusals.ts';
import { listed } from '../../../i18n/lists.ts';
import { classes } from '../../../platform/classes.ts';
import { useDraft } from '../../../room/draft.ts';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { forHosts, type Page, useMenu } from '../../../room/menu/context.ts';
import { PageRow } from '../../../room/menu/Row.tsx';
import { matches, useSearch } from '../../../room/menu/Search.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import { ErrorLine } from '../../../ui/Message.tsx';
import type { DriveProps } from '../props.ts';
import * as css from './Awards.module.css';
import { drivePage } from './drive-page.tsx';

export const awardsPage = drivePage(() => awards.own.heading, Awards);

export const AwardsRow = () => (
  <PageRow icon="crown" label={awards.own.heading} hint={awards.own.examples} to={awardsPage} />
);

function Awards({ state }: DriveProps) {
  return (
    <>
      <p class="hint">{state.award === 'all' ? awards.own.afterwards : awards.own.hint}</p>
      {state.ownAwards.map((award) => (
        <PageRow
          key={award.title}
          icon="crown"
          label={<bdi translate={false}>{award.title}</bdi>}
          hint={
            winnersOf(state, award)
              .map((seat) => nameOf(state, seat))
              .join(common.comma) || awards.own.nobody
          }
          to={formPage(award.title)}
        />
      ))}
      {state.ownAwards.length < MAX_OWN_AWARDS ? (
        <PageRow icon="add" label={awards.own.add} to={formPage()} />
      ) : (
        <p class="aside">{awards.own.full({ most: MAX_OWN_AWARDS })}</p>
      )}
    </>
  );
}

/** For the award that has this title, or else a new one. */
const formPage = (was?: string): Page =>
  drivePage(
    () => (was === undefined ? awards.own.add : awards.own.change),
    ({ state }) => <AwardForm state={state} was={was} />,
    (state) => was === undefined || !!ownAwardOf(state, was),
  );

const takeBackPage = (title: string): Page =>
  confirmPage({
    question: awards.own.askTakeBack,
    command: { type: 'give-award', title, seats: [] },
    allowed: forHosts,
  });

type FormProps = DriveProps & { readonly was: string | undefined };

/** What has been typed and ticked, which the device keeps until it is saved. */
function useDraftAward({ state, was }: FormProps) {
  const draft = useDraft(`award ${was ?? ''}`);
  const stored = ownAwardOf(state, was ?? null);
  const begun = { title: was ?? '', seats: stored ? winnersOf(state, stored) : [] };
  const kept: OwnAward = { ...begun, ...JSON.parse(draft.current ?? '{}') };
  const award = { ...kept, seats: winnersOf(state, kept) };
  const change = (part: Partial<OwnAward>) => {
    draft.current = JSON.stringify({ ...award, ...part });
  };
  return { draft, award, change };
}

function flawInTitle({ state, was }: FormProps, title: string): string {
  if (title === '') return awards.own.needTitle;
  if (!isTitle(title)) return desk.badTitle({ most: MAX_TITLE_GRAPHEMES });
  return title !== was && ownAwardOf(state, title) ? refusals['award-exists'] : '';
}

function AwardForm({ state, was }: FormProps) {
  const room = useRoom();
  const { run, back } = useMenu();
  const id = useId();
  const { draft, award, change } = useDraftAward({ state, was });
  const [tried, setTried] = useState(false);
  const { seats } = award;
  const title = award.title.replace(/\s+/g, ' ').trim().normalize('NFC');
  const flaw = flawInTitle({ state, was }, title);

  async function save(event: Event) {
    event.preventDefault();
    const isFlawed = flaw !== '' || seats.length === 0;
    setTried(isFlawed);
    if (flaw) document.getElementById(id)?.focus();
    if (isFlawed || !room.canSend('give-award')) return;
    if (!(await run({ type: 'give-award', title, seats, was }))) return;
    draft.current = null;
    back();
  }

  return (
    <form class={css.form} onSubmit={save}>
      <div>
        <label for={id}>
          <b>{awards.own.title}</b>
        </label>
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="off"
          placeholder={awards.own.example}
          value={award.title}
          aria-invalid={tried && flaw !== ''}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
        <ErrorLine>{tried && flaw}</ErrorLine>
      </div>
      {was !== undefined && (
        <PageRow icon="undo" label={awards.own.takeBack} danger to={takeBackPage(was)} />
      )}
      <Winners state={state} seats={seats} onChange={(seats) => change({ seats })} />
      <div class={css.foot}>
        <p role="status" class={classes(css.chosen, tried && seats.length === 0 && 'error')}>
          {seats.length > 0
            ? listed(seats.map((seat) => <bdi key={seat}>{nameOf(state, seat)}</bdi>))
            : awards.own.needWinner}
        </p>
        <button type="submit" class="button primary">
          {awards.own.save}
        </button>
      </div>
    </form>
  );
}

interface WinnersProps extends DriveProps {
  readonly seats: readonly SeatId[];
  onChange(seats: SeatId[]): void;
}

/** Everyone who has been in the hall, by name, since a winner may have gone home. */
function Winners({ state, seats, onChange }: WinnersProps) {
  const people = useMemo(
    () => [...state.seats, ...state.left].sort((a, b) => a.name.localeCompare(b.name)),
    [state.seats, state.left],
  );
  const [sought, searchBox] = useSearch(menu.search, people.length);
  const found = people.filter(({ name }) => matches(name, sought));
  const toggle = (id: SeatId) =>
    onChange(seats.includes(id) ? seats.filter((seat) => seat !== id) : [...seats, id]);
  // Enter in the search box, or on a name, is not meant to save.
  const holdEnter = (event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault();
  return (
    <fieldset class={css.winners} onKeyDown={holdEnter}>
      <legend>{awards.own.winners}</legend>
      {searchBox(menu.found({ count: found.length }))}
      {found.map(({ id, name }) => (
        <label key={id} class={css.person}>
          <input type="checkbox" checked={seats.includes(id)} onChange={() => toggle(id)} />
          <bdi translate={false}>{name}</bdi>
        </label>
      ))}
    </fieldset>
  );
}
