import { isFinal, MAX_SEATS, nextSeating, TABLE_SIZE } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { classes } from '../../../platform/classes.ts';
import { useTitle } from '../../../platform/title.ts';
import type { DriveProps } from '../../../play/props.ts';
import { Banner } from '../../../room/Banner.tsx';
import { Reach } from '../../../room/inviting/Reach.tsx';
import { nameOf } from '../../../room/Name.tsx';
import { RoomProvider } from '../../../room/RoomProvider.tsx';
import { useRoom } from '../../../room/session.ts';
import { ToRoom } from '../../../room/ToRoom.tsx';
import { CountPicker } from '../../../ui/CountPicker.tsx';
import { Card } from './Card.tsx';
import { Certificates } from './Certificates.tsx';
import * as css from './Pack.module.css';
import { PrintButton } from './PrintButton.tsx';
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
  const seating = nextSeating(state);
  const tables = chosenTables ?? Math.max(1, seating.length);
  const has = (section: Section) =>
    sections.includes(section) &&
    (section === 'certificates' ? final && (ticks[section] ?? true) : (ticks[section] ?? !final));
  const onPaper = seating.flatMap((seats, index) =>
    seats
      .filter((seat) => state.seats.some(({ id, paper }) => id === seat && paper))
      .map((seat) => ({ seat, name: nameOf(state, seat), table: index + 1 })),
  );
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
        {has('poster') && <Reach />}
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
        <div class={paperCss.actions}>
          <PrintButton disabled={has('poster') && !link} />
          <ToRoom code={code} class="button quiet" />
        </div>
      </div>
      {has('poster') && <Poster state={state} />}
      {has('tables') &&
        Array.from({ length: tables }, (_, index) => (
          <TableSign key={index} state={state} number={index + 1} of={tables} />
        ))}
      {has('cards') &&
        [...onPaper, ...Array.from({ length: blanks }, () => undefined)].map((player, index) => (
          <Card key={index} settings={state.settings} player={player} />
        ))}
      {has('certificates') && <Certificates state={state} />}
    </main>
  );
}
