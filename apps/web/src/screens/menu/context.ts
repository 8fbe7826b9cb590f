import type { Command, Holdings, RoomState } from '@beetle/engine';
import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Phrase } from '../../words/common.ts';

/** The room, and what this device holds in it. */
export interface Viewpoint {
  readonly state: RoomState;
  readonly you: Holdings;
}

/** One view of the menu. */
export interface Page {
  title(viewpoint: Viewpoint): Phrase;
  /** Once this turns false, the menu falls back to the page before. Without it, all may look. */
  allowed?(viewpoint: Viewpoint): boolean;
  readonly Body: FunctionComponent;
}

interface MenuControls extends Viewpoint {
  go(page: Page): void;
  back(): void;
  /** Resolves to whether the command was stored. The menu shows why, if it was not. */
  run(command: Command): Promise<boolean>;
}

export const MenuContext = createContext<MenuControls | null>(null);

export function useMenu(): MenuControls {
  const menu = useContext(MenuContext);
  if (!menu) throw new Error('This component belongs inside the menu.');
  return menu;
}

export const forHosts = ({ you }: Viewpoint): boolean => you.host;
