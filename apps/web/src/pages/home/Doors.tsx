import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Die } from '../../art/Die.tsx';
import { home } from '../../i18n/compiled/home.ts';
import { DICE_PATH, LAB_PATH } from '../../navigation/paths.ts';
import { SERVERLESS } from '../../platform/base.ts';
import { AskPassword } from '../../room/host-password/AskPassword.ts';
import { useHosting } from '../../room/hosting.ts';
import type { Picked } from '../../room/rules-link.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import * as css from './Doors.module.css';

/** The four things that people come to do. */
export function Doors({ picked }: { readonly picked: Picked }) {
  const { busy, busyHere, error, question, host } = useHosting();
  const [wantsDrive, setWantsDrive] = useState(false);
  function open(kind: 'table' | 'drive', onDevice: boolean) {
    setWantsDrive(kind === 'drive');
    host({ kind, ...picked, onDevice });
  }
  return (
    <div class={css.doors}>
      <div class={`look-3 ${css.play}`}>
        {!SERVERLESS && (
          <button
            type="button"
            class="button primary big"
            disabled={busy}
            onClick={() => open('table', false)}
          >
            <Icon name="invite" />
            {home.host}
          </button>
        )}
        <button
          type="button"
          class={SERVERLESS ? 'button primary big' : 'button'}
          disabled={busyHere}
          onClick={() => open('table', true)}
        >
          <Icon name="phone" />
          {home.playHere}
        </button>
      </div>
      <div class={css.others}>
        <button
          type="button"
          class="look-6"
          disabled={busy}
          onClick={() => open('drive', SERVERLESS)}
        >
          <Cup />
          {home.drive}
        </button>
        <Link to={DICE_PATH} class="look-2">
          <span class={css.dice}>
            <Die class={css.die} face={5} />
            <Die class={css.die} face={2} />
          </span>
          {home.justDice}
        </Link>
        <Link to={LAB_PATH} class="look-1">
          <Bars />
          {home.lab}
        </Link>
      </div>
      <ErrorLine>{error}</ErrorLine>
      {question && <AskPassword question={question} />}
      {/* The desk offers this, but the server has not opened one. */}
      {wantsDrive && !SERVERLESS && (
        <button
          type="button"
          class={`button ${css.instead}`}
          disabled={busyHere}
          onClick={() => open('drive', true)}
        >
          {home.paperDrive}
        </button>
      )}
    </div>
  );
}

const Sign = ({ children }: { readonly children: ComponentChildren }) => (
  <svg class={css.sign} viewBox="0 0 48 40" aria-hidden="true">
    {children}
  </svg>
);

const Cup = () => (
  <Sign>
    <path d="M14 7H7c0 8 4 11 9 11M34 7h7c0 8-4 11-9 11" fill="none" />
    <path d="M21 24h6v8h-6zM14 3h20v11a10 11 0 0 1-20 0zM15 32h18v6H15z" />
  </Sign>
);

const Bars = () => (
  <Sign>
    <path d="M4 38v-9h8v9zM12 38V17h8v21zM20 38V3h8v35zM28 38V15h8v23zM36 38V28h8v10z" />
  </Sign>
);
