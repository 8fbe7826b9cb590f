import type { ControlStatus } from '@beetle/protocol';
import { control } from '../../i18n/compiled/control.ts';
import { classes } from '../../platform/classes.ts';
import { Address } from '../../ui/Address.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { AskFirst } from './AskFirst.tsx';
import { useAction } from './action.ts';
import { post } from './api.ts';
import * as css from './part.module.css';

const DOWNLOADS = 'https://github.com/cloudflare/cloudflared/releases';
const INSTALLERS: Partial<Record<string, string>> = { win32: 'amd64.msi', darwin: '.pkg' };

interface FarAwayProps {
  readonly status: ControlStatus;
  readonly onChange: () => void;
}

/** The tunnel: its switch, its state and its link. */
export function FarAway({ status, onChange }: FarAwayProps) {
  const words = control.far;
  const { busy, error, run } = useAction();
  const { status: state, url } = status.tunnel;
  const turn = (way: string) => () => run(() => post(`tunnel/${way}`), onChange);
  const isOff = state === 'off' || state === 'missing';
  return (
    <section class={classes('look-1', css.part, css.tinted)}>
      <h2>
        <Icon name="globe" />
        {words.title}
      </h2>
      <p role="status">{state !== 'unavailable' && words.state[state]}</p>
      {state === 'missing' && <HowToGet platform={status.platform} />}
      {url && <Address url={url}>{words.how}</Address>}
      {url ? (
        <AskFirst
          label={words.stop}
          question={words.askStop}
          act={() => post('tunnel/stop')}
          onDone={onChange}
        />
      ) : (
        <button
          type="button"
          class="button"
          aria-disabled={busy}
          onClick={turn(isOff ? 'start' : 'stop')}
        >
          {isOff ? words.start : words.cancel}
        </button>
      )}
      <ErrorLine>{error}</ErrorLine>
    </section>
  );
}

const HowToGet = ({ platform }: { readonly platform: string }) => (
  <ol class={css.steps}>
    <li>
      <a href={DOWNLOADS} target="_blank" rel="noopener noreferrer">
        {control.far.get.download}
      </a>
    </li>
    <li>{control.far.get.install({ ending: INSTALLERS[platform] ?? '.deb / .rpm' })}</li>
    <li>{control.far.get.again}</li>
  </ol>
);
