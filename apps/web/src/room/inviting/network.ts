import type { Network } from '@beetle/protocol';
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { BASE, urlOf } from '../../platform/base.ts';
import { storage } from '../../platform/storage.ts';
import { askSite } from '../../transport/rooms.ts';

const KEY = 'network';

const offered = signal<readonly Network[]>([]);
const picked = signal(storage.get(KEY));

/** The networks that the server is on. It tells only a page on its own computer. */
export const networks = (): readonly Network[] => offered.value;

/** The base that was picked in this browser, while the server still has it. Otherwise `usual`. */
export const pickedBase = (usual: string): string =>
  offered.value.find(({ url }) => url === picked.value)?.url ?? usual;

export function pickBase(url: string): void {
  picked.value = url;
  storage.set(KEY, url);
}

/** Lets the projector's window follow a choice made in the host's. Call it once. */
export function followPicks(): void {
  addEventListener('storage', () => {
    picked.value = storage.get(KEY);
  });
}

/** The base that other devices can reach, which "localhost" is not. Null if the server is silent. */
export async function fetchShareBase(): Promise<string | null> {
  const site = await askSite();
  if (!site.ok) return null;
  offered.value = site.value.networks ?? [];
  return site.value.shareUrl ?? BASE;
}

/** A page's link to send, from outside any room. Null for a file, which others do not have. */
export function useShareLink(path: string): string | null {
  const [base, setBase] = useState(BASE);
  useEffect(() => {
    void fetchShareBase().then((shared) => setBase(shared ?? BASE));
  }, []);
  return base.startsWith('http') ? urlOf(path, pickedBase(base)) : null;
}
