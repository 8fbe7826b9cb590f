import { common } from '../../i18n/compiled/common.ts';
import { menu as words } from '../../i18n/compiled/menu.ts';
import type { MenuPlace } from '../../navigation/open-menu.ts';
import { Preferences } from '../../ui/Preferences.tsx';
import { Invite } from '../inviting/Invite.tsx';
import { hostLinkPage } from '../private-links/PrivateLink.tsx';
import type { Page, Sections } from './context.ts';
import { playersPage } from './Players.tsx';

const invitePage: Page = { title: () => words.invite, Body: () => <Invite /> };
const preferencesPage: Page = { title: () => common.preferences, Body: () => <Preferences /> };

/** The page that a place names, above the first one. */
export function pageAt(place: MenuPlace, sections: Sections): Page | undefined {
  const pages = {
    invite: invitePage,
    players: playersPage,
    preferences: preferencesPage,
    control: hostLinkPage,
    settings: sections.settingsPage,
    tables: sections.tablesPage,
    teams: sections.teamsPage,
    helpers: sections.helpersPage,
    awards: sections.awardsPage,
  };
  return place === 'top' ? undefined : pages[place];
}
