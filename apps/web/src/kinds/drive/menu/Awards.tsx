import {
  isTitle,
  MAX_OWN_AWARDS,
  MAX_TITLE_GRAPHEMES,
  ownAwardOf,
  type SeatId,
  winnersOf,
} from '@beetle/engine';
import { awards } from '../../../i18n/compiled/awards.ts';
import { common } from '../../../i18n/compiled/common.ts';
import { desk } from '../../../i18n/compiled/desk.ts';
import { refusals } from '../../../i18n/compiled/refusals.ts';
import { useDraft } from '../../../room/draft.ts';
import { confirmPage } from '../../../room/menu/confirm.tsx';
import { forHosts, type Page, useMenu } from '../../../room/menu/context.ts';
import { PageRow } from '../../../room/menu/Row.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { useRoom } from '../../../room/session.ts';
import type { DriveProps } from '../props.ts';
import { tidyTitle } from '../setup.tsx';
import { drivePage } from './drive-page.tsx';
import { PeopleForm } from './PeopleForm.tsx';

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

/** Only what has been changed here, so that saving undoes nothing that another host has done meanwhile. */
interface Changes {
  readonly title?: string;
  readonly added?: readonly SeatId[];
  readonly dropped?: readonly SeatId[];
}

/** What has been typed and ticked, which the device keeps until it is saved. */
function useDraftAward({ state, was }: FormProps) {
  const draft = useDraft(`award ${was ?? ''}`);
  const stored = ownAwardOf(state, was ?? null);
  const changes: Changes = JSON.parse(draft.current ?? '{}');
  const { title = was ?? '', added = [], dropped = [] } = changes;
  const named = winnersOf(state, { title, seats: [...(stored?.seats ?? []), ...added] });
  const seats = named.filter((seat) => !dropped.includes(seat));
  const change = (part: Changes) => {
    draft.current = JSON.stringify({ ...changes, ...part });
  };
  function tick(seat: SeatId, ticked: boolean) {
    const toggled = (ids: readonly SeatId[], on: boolean) =>
      on ? [...ids, seat] : ids.filter((id) => id !== seat);
    change({ added: toggled(added, ticked), dropped: toggled(dropped, !ticked) });
  }
  return { draft, award: { title, seats }, change, tick };
}

function flawInTitle({ state, was }: FormProps, title: string): string {
  if (title === '') return awards.own.needTitle;
  if (!isTitle(title)) return desk.badTitle({ most: MAX_TITLE_GRAPHEMES });
  return title !== was && ownAwardOf(state, title) ? refusals['award-exists'] : '';
}

function AwardForm({ state, was }: FormProps) {
  const room = useRoom();
  const { run, back } = useMenu();
  const { draft, award, change, tick } = useDraftAward({ state, was });
  const { seats } = award;
  const title = tidyTitle(award.title);

  async function save() {
    if (!room.canSend('give-award')) return;
    if (!(await run({ type: 'give-award', title, seats, was }))) return;
    draft.current = null;
    back();
  }

  return (
    <PeopleForm
      state={state}
      words={{
        title: awards.own.title,
        example: awards.own.example,
        people: awards.own.winners,
        needOne: awards.own.needWinner,
        save: awards.own.save,
      }}
      title={award.title}
      flaw={flawInTitle({ state, was }, title)}
      seats={seats}
      onTitle={(typed) => change({ title: typed })}
      onTick={tick}
      onSave={save}
    >
      {was !== undefined && (
        <PageRow icon="undo" label={awards.own.takeBack} danger to={takeBackPage(was)} />
      )}
    </PeopleForm>
  );
}
