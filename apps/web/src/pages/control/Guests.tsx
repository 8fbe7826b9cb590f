import type { ControlStatus } from '@beetle/protocol';
import { useEffect } from 'preact/hooks';
import { control as words } from '../../i18n/compiled/control.ts';
import { BASE } from '../../platform/base.ts';
import { classes } from '../../platform/classes.ts';
import { NetworkPicker } from '../../room/inviting/NetworkPicker.tsx';
import { fetchShareBase, pickedBase } from '../../room/inviting/network.ts';
import { reachOf } from '../../room/inviting/reach.ts';
import { Address } from '../../ui/Address.tsx';
import { Icon } from '../../ui/Icon.tsx';
import * as css from './part.module.css';

/** A page that came through a proxy knows its address better than the server does. */
function guestUrl({ publicUrl, lan: [first], tunnel }: ControlStatus): string | null {
  if (publicUrl) return publicUrl;
  if (reachOf(BASE) !== 'device' && BASE !== tunnel.url) return BASE;
  return first ? pickedBase(first) : null;
}

/** Where guests go, and what to try if they cannot get there. */
export function Guests({ status }: { readonly status: ControlStatus }) {
  useEffect(() => void fetchShareBase(), [status.lan.join(), status.tunnel.url]);
  const url = guestUrl(status);
  const isNear = url === null || reachOf(url) !== 'anywhere';
  const { sameWifi, firewall, guestWifi, farAway } = words.guests.try;
  return (
    <section class={classes('look-3', css.part, css.tinted)}>
      <h2>
        <Icon name="phone" />
        {isNear ? words.guests.near : words.guests.anywhere}
      </h2>
      {url ? <Address url={url}>{words.guests.how}</Address> : <p>{words.guests.noNetwork}</p>}
      {url && isNear && (
        <NetworkPicker>
          <ol class={css.steps}>
            <li>{sameWifi}</li>
            <li>{firewall}</li>
            <li>{guestWifi}</li>
            {status.tunnel.status !== 'unavailable' && <li>{farAway}</li>}
          </ol>
        </NetworkPicker>
      )}
    </section>
  );
}
