import { rulesOf } from '@beetle/engine';
import { WholeBeetle } from '../../../art/WholeBeetle.tsx';
import { print as words } from '../../../i18n/compiled/print.ts';
import { terms } from '../../../i18n/compiled/terms.ts';
import { watch } from '../../../i18n/compiled/watch.ts';
import { Rules } from '../../../play/rules/Rules.tsx';
import { RoomCode } from '../../../room/inviting/Invite.tsx';
import { ReachNote } from '../../../room/inviting/ReachNote.tsx';
import { useRoom } from '../../../room/session.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import type { DriveProps } from '../props.ts';
import { HowTo } from './Card.tsx';
import { headingOf } from './heading.ts';
import { Page } from './Page.tsx';
import * as css from './signs.module.css';

/** For the door. */
export function Poster({ state: { settings } }: DriveProps) {
  const { link } = useRoom();
  return (
    <Page class={css.sign}>
      <div class={css.half}>
        <h2 class={css.large} dir="auto">
          {headingOf(settings)}
        </h2>
        <div class={css.parade}>
          {[1, 2, 3, 4].map((seat) => (
            <WholeBeetle key={seat} still rules={rulesOf(settings)} seat={seat} />
          ))}
        </div>
      </div>
      <div class={css.half}>
        <p class={css.lead}>{watch.scan}</p>
        <QrCode class={css.qr} text={link} />
        <RoomCode />
        <p translate={false}>{link}</p>
        <ReachNote />
        <p>{words.noPhone}</p>
      </div>
    </Page>
  );
}

/** For a table: its number, the rules, and where its best and its last go, however many tables play. */
export function TableSign({
  state: { settings },
  number,
}: DriveProps & { readonly number: number }) {
  return (
    <Page class={css.sign}>
      <div class={css.half}>
        <p class={css.lead} dir="auto">
          {headingOf(settings)}
        </p>
        <h2 class={css.number} aria-label={terms.table({ number })}>
          {number}
        </h2>
        <div class={css.moves}>
          {settings.totalsAtEnd ? (
            <p>{words.followScreen}</p>
          ) : (
            <>
              <p>
                <Icon name="up" />
                {words.bestGoes} <small>{words.bestWraps}</small>
              </p>
              <p>
                <Icon name="down" />
                {number > 1 ? words.lastGoes({ table: number - 1 }) : words.lastWraps}
              </p>
            </>
          )}
        </div>
        {settings.teamSeating === 'together' && <p>{words.familiesMove}</p>}
      </div>
      <div class={css.half}>
        <Rules rules={rulesOf(settings)} />
        <HowTo settings={settings} />
        {!settings.totalsAtEnd && <p>{words.ties}</p>}
      </div>
    </Page>
  );
}
