import type { ComponentChildren } from 'preact';
import { network as words } from '../../i18n/compiled/network.ts';
import * as css from './NetworkPicker.module.css';
import { networks, pickBase, pickedBase } from './network.ts';

/** On a server's own computer with several networks: which one's address goes in links. `children` is other advice. */
export function NetworkPicker({ children }: { readonly children?: ComponentChildren }) {
  const [first, second] = networks();
  if (!second && !children) return null;
  return (
    <details class={css.network}>
      <summary>{words.trouble}</summary>
      {children}
      {first && second && (
        <label>
          {words.choose}
          <select
            value={pickedBase(first.url)}
            onChange={(event) => pickBase(event.currentTarget.value)}
          >
            {networks().map(({ name, url }) => (
              <option key={url} value={url}>
                {`${name} · ${new URL(url).hostname}`}
              </option>
            ))}
          </select>
        </label>
      )}
    </details>
  );
}
