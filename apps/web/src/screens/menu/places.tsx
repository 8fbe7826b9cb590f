import type { RoomState } from '@beetle/engine';
import { Invite } from '../../components/Invite.tsx';
import { Preferences } from '../../components/Preferences.tsx';
import type { MenuPlace } from '../../state/menu.ts';
import { common } from '../../words/common.ts';
import { menu as words } from '../../words/menu.ts';
import type { Page } from './context.ts';
import { sectionsOf } from './kinds.ts';
import { playersPage } from './Players.tsx';
import { hostLinkPage } from './PrivateLink.tsx';

const invitePage: Page = { title: () => words.invite, Body: () => <Invite /> };
const preferencesPage: Page = { title: () => common.preferences, Body: () => <Preferences /> };

/** The page that a place names, above the first one. */
export function pageAt(place: MenuPlace, { kind }: RoomState): Page | undefined {
  const { settingsPage: settings, tablesPage: tables } = sectionsOf(kind);
  const pages = {
    invite: invitePage,
    players: playersPage,
    preferences: preferencesPage,
    control: hostLinkPage,
    settings,
    tables,
  };
  return place === 'top' ? undefined : pages[place];
}
