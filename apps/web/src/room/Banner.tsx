import { anySeatOf, type BaseState, playsBeetle, type SeatId } from '@beetle/engine';
import { common } from '../i18n/compiled/common.ts';
import { room as words } from '../i18n/compiled/room.ts';
import { useChange } from '../platform/timeout.ts';
import { useRoom } from './session.ts';
import type { AnySettings, SettingName } from './setting-words.ts';
import { OPTIONS, settingsNews, stampOf, wordSettings } from './setting-words.ts';
import { useTrouble } from './trouble.ts';

const NEWS_MS = 5000;

const AT_ONCE = ['games', 'timer', 'pace', 'drawing', 'reactions', 'totalsAtEnd'] as const;
const FROM_NEXT_GAME = ['rules', ...OPTIONS] as const;

/** Words for the settings that have just changed, even if the link was down when they did. */
function useSettingsNews(): string {
  const { state } = useRoom().view;
  const now: AnySettings = state && playsBeetle(state) ? state.settings : {};
  const changed = useChange(now, NEWS_MS, (was, showing?: SettingName[]) =>
    [...AT_ONCE, ...FROM_NEXT_GAME].filter(
      (name) => stampOf(now, name) !== stampOf(was, name) || showing?.includes(name),
    ),
  );
  const isNews = (name: SettingName) => changed?.includes(name);
  const told = (names: readonly SettingName[]) => wordSettings(now, names.filter(isNews));
  return settingsNews(told(AT_ONCE), told(FROM_NEXT_GAME));
}

/** Lies over the top bar, so that nothing moves under a thumb when it appears. */
export function Banner() {
  const [role, lost, changed] = [useRoleNews(), useLostSeat(), useSettingsNews()];
  const [dismissed, link] = [useDismissal(), useLinkNews()];
  const text = useTrouble() ?? (role || dismissed || lost || link || changed);
  return <div role="alert">{text && <p class="banner unhurried">{text}</p>}</div>;
}

/** Longer than other news, since the device may be lying on the table. */
const LOSS_MS = 10_000;

/** Words for a host role that this device has just gained or lost. */
function useRoleNews(): string | undefined {
  const { host, standIn, removed } = useRoom().view.you;
  const news = !host ? common.demoted : standIn ? common.standingIn : common.promoted;
  return useChange(news, host ? NEWS_MS : LOSS_MS, (was) => (was === news || removed ? '' : news));
}

function useDismissal(): string | undefined {
  const { scorer } = useRoom().view.you;
  return useChange(scorer, LOSS_MS, (was) => (was && !scorer ? words.dismissed : ''));
}

/** Guests who came by a public link that has stopped cannot be reached, so a host must send them the next. */
function useLinkNews(): string | undefined {
  const { site, you } = useRoom().view;
  const url = site?.shareUrl;
  const news = url ? words.farLink.on : words.farLink.stopped;
  return useChange(url, LOSS_MS, (was) => (you.host && was !== url ? news : ''));
}

/** What has become of a seat that this device has just lost, if it has lost one. */
function useLostSeat(): string | undefined {
  const { state, you } = useRoom().view;
  const held = [...you.seats, ...(you.left ?? [])];
  // A device with nothing left is told in a dialog.
  return useChange(held, LOSS_MS, (was) =>
    state && !you.removed ? seatNews(state, was, held) : '',
  );
}

function seatNews(state: BaseState, before: readonly SeatId[], after: readonly SeatId[]): string {
  const lost = before.find((seat) => !after.includes(seat));
  if (lost === undefined) return '';
  const gained = after.find((seat) => !before.includes(seat));
  const seat = anySeatOf(state, gained ?? lost);
  if (!seat) return words.seatRemoved;
  if (seat.paper) return words.seatListed({ name: seat.name });
  return gained ? words.seatSwapped({ name: seat.name }) : words.seatMoved({ name: seat.name });
}
