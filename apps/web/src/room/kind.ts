import type { FunctionComponent } from 'preact';
import type { MenuPlace } from '../navigation/open-menu.ts';

/** What the pages need from a kind of room. */
export interface KindPages<State> {
  /** For its host, its players and anyone who might take a seat. */
  readonly room: FunctionComponent<{ readonly state: State }>;
  /** For a projector. */
  readonly watch: FunctionComponent<{ readonly state: State }>;
  /** What it adds to a projector's menu. */
  readonly watchRows?: FunctionComponent<{ readonly state: State }>;
  readonly menu: FunctionComponent<{ readonly state: State; readonly place: MenuPlace }>;
}
