/** What the pages keep in an entry of the browser's history, where it outlasts a reload. */
interface Entry {
  /** A dialog has an entry `over` that of its page, so that Back closes it. */
  readonly layer?: 'under' | 'over';
  /** The fragment of a private link that has not been answered. */
  readonly question?: string | null;
  /** This page that watches a room was reached from the room's own. */
  readonly fromRoom?: true;
  /** When the page last reloaded itself, and where its menu was open. */
  readonly reloadedAt?: number;
  readonly menu?: string | null;
  /** The script that last reloaded the page in the hope of a newer one. */
  readonly reloadedBy?: string;
  /** How far a lesson in the lab has come. */
  readonly lesson?: object;
}

export const entry = (): Entry => history.state ?? {};

/** Changes the present entry, and with `url` its address. */
export const amendEntry = (change: Entry, url?: string): void =>
  history.replaceState({ ...entry(), ...change }, '', url);
