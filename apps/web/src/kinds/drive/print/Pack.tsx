import {
  type DriveState,
  isFinal,
  MAX_SEATS,
  nextSeating,
  type OwnAward,
  TABLE_SIZE,
} from '@beetle/engine';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { hasArtOf } from '../../../art/creatures.ts';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { useTitle } from '../../../platform/title.ts';
import { Banner } from '../../../room/Banner.tsx';
import { ReachNote } from '../../../room/inviting/ReachNote.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { RoomProvider } from '../../../room/RoomProvider.tsx';
import { useRoom } from '../../../room/session.ts';
import { ToRoom } from '../../../room/ToRoom.tsx';
import { CountPicker } from '../../../ui/CountPicker.tsx';
import { useOwnAwards } from '../prize-giving.ts';
import type { DriveProps } from '../props.ts';
import { isLeadOpen, owedNotice } from '../reasons.ts';
import { cardSheets } from './Card.tsx';
import { certificatesOf } from './Certificates.tsx';
import { useGradually } from './gradually.ts';
import * as css from './Pack.module.css';
import { PrintButton } from './Page.tsx';
import * as paperCss from './paper.module.css';
import { NoDrive } from './Results.tsx';
import { Poster, TableSign } from './signs.tsx';

const SECTIONS = ['poster', 'tables', 'cards', 'certificates'] as const;
type Section = (typeof SECTIONS)[number];

/** All that a drive needs on paper, before it and after. */
export function Pack({ code }: { readonly code: string }) {
  useTitle(terms.pack);
  return (
    <RoomProvider code={code} watch>
      {(state) => (state.kind === 'drive' ? <Pages state={state} /> : <NoDrive code={code} />)}
    </RoomProvider>
  );
}

function Pages({ state }: DriveProps) {
  const { code, link, onDevice } = useRoom();
  const sections = SECTIONS.filter((section) => section !== 'poster' || !onDevice);
  const final = isFinal(state);
  const [ticks, tick] = useState<Partial<Record<Section, boolean>>>({});
  const [chosenTables, chooseTables] = useState<number>();
  const [blanks, chooseBlanks] = useState(1);
  const tables = chosenTables ?? Math.max(1, nextSeating(state).length);
  const has = (section: Section) =>
    sections.includes(section) &&
    (section === 'certificates' ? final && (ticks[section] ?? true) : (ticks[section] ?? !final));
  const chosen = sections.filter(has);
  const own = useOwnAwards(state);
  const wanted = useMemo(
    () => chosen.flatMap((section) => pagesOf(section, state, { tables, blanks, own })),
    [state, chosen.join(), tables, blanks, own.length],
  );
  const { pages, done, preparing } = useGradually(wanted);
  const isReady = hasArtOf(state) && !preparing;
  const owed = owedNotice(state);
  return (
    <main class={paperCss.printable}>
      <div class={classes('card', paperCss.options, paperCss.screenOnly)}>
        <Banner />
        <h1>{terms.pack}</h1>
        {sections.map((section) => (
          <label key={section} class={css.section}>
            <input
              type="checkbox"
              checked={has(section)}
              disabled={section === 'certificates' && !final}
              onChange={() => tick({ ...ticks, [section]: !has(section) })}
            />
            <span>
              <b>{words.sections[section]}</b> <small>{words.sectionHints[section]}</small>
            </span>
          </label>
        ))}
        {owed && <p>{owed}</p>}
        {has('certificates') && isLeadOpen(state) && <p>{words.drawnLater}</p>}
        {has('poster') && <ReachNote />}
        {has('tables') && (
          <CountPicker
            label={words.howManyTables}
            least={1}
            most={MAX_SEATS.drive / TABLE_SIZE}
            chosen={tables}
            onChoose={chooseTables}
          />
        )}
        {has('cards') && (
          <CountPicker
            label={words.howManyBlanks}
            least={0}
            most={MAX_SEATS.drive}
            chosen={blanks}
            onChoose={chooseBlanks}
          />
        )}
        <p class={css.progress}>
          {preparing
            ? words.preparing({ done, all: wanted.length })
            : words.sheets({ count: pages.length })}
        </p>
        <div class={paperCss.actions}>
          <PrintButton disabled={!isReady || pages.length === 0 || (has('poster') && !link)} />
          <ToRoom code={code} class="button quiet" />
        </div>
      </div>
      {pages}
    </main>
  );
}

interface Contents {
  readonly tables: number;
  readonly blanks: number;
  readonly own: readonly OwnAward[];
}

function pagesOf(section: Section, state: DriveState, { tables, blanks, own }: Contents): VNode[] {
  if (section === 'poster') return [<Poster key="poster" state={state} />];
  if (section === 'certificates') return certificatesOf(state, own);
  const { settings } = state;
  const pages =
    section === 'tables'
      ? Array.from({ length: tables }, (_, index) => (
          <TableSign key={index} state={state} number={index + 1} />
        ))
      : [
          ...onPaper(state).flatMap((player) =>
            cardSheets({ settings, player }, JSON.stringify(player)),
          ),
          ...Array.from({ length: blanks }, (_, index) =>
            cardSheets({ settings }, `${index}`),
          ).flat(),
        ];
  const stamp = `${section} ${JSON.stringify(settings)}`;
  return pages.map((page) => <Once key={`${stamp} ${page.key}`} page={page} />);
}

const onPaper = (state: DriveState) =>
  nextSeating(state).flatMap((seats, index) =>
    seats
      .filter((seat) => state.seats.some(({ id, paper }) => id === seat && paper))
      .map((seat) => ({ seat, name: nameOf(state, seat), table: index + 1 })),
  );

/** Spares hundreds of pages a redraw at each roll. Its key must hold all that the page shows. */
const Once = ({ page }: { readonly page: VNode }) => useMemo(() => page, []);
