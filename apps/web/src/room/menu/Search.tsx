import { useState } from 'preact/hooks';
import { Status } from './Row.tsx';
import * as css from './Search.module.css';

/** Fewer players than this need no box. */
const SEARCH_FROM = 9;

const plain = (text: string) =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('ł', 'l').trim();

/** Minds neither case nor accents. */
export const matches = (name: string, sought: string): boolean =>
  plain(name).includes(plain(sought));

/** What has been typed, and a function that draws the box with how many were `found`, in words. */
export function useSearch(label: string, players: number) {
  const [sought, setSought] = useState('');
  const box = (found: string) => (
    <>
      {(players >= SEARCH_FROM || sought !== '') && (
        <label class={css.search}>
          {label}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </label>
      )}
      <Status>{sought !== '' && found}</Status>
    </>
  );
  return [sought, box] as const;
}
