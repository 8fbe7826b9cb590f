import type { Command, RoomState } from '@beetle/engine';
import { useLayoutEffect, useState } from 'preact/hooks';
import { wordRefusal } from '../../i18n/refusal.ts';
import { closeMenu, type MenuPlace } from '../../navigation/open-menu.ts';
import type { FocusTarget } from '../../ui/Dialog.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useRoom } from '../session.ts';
import { useTrouble } from '../trouble.ts';
import { MenuContext, type Page, type Sections, type Viewpoint } from './context.ts';
import * as css from './Menu.module.css';
import { pageAt } from './places.tsx';
import { topPage } from './Top.tsx';

interface Step {
  readonly page: Page;
  /** The control that led on from this page. It has the focus again on the way back. */
  readonly leftBy?: FocusTarget;
}

/** The pages that led to the one on show, cut short at the first that is no longer allowed. */
function useTrail(place: MenuPlace, viewpoint: Viewpoint, sections: Sections) {
  const [steps, setSteps] = useState((): Step[] => {
    const page = pageAt(place, sections);
    return page ? [{ page: topPage }, { page }] : [{ page: topPage }];
  });
  const barred = steps.findIndex(({ page }) => page.allowed?.(viewpoint) === false);
  const trail = barred < 0 ? steps : steps.slice(0, barred);
  useLayoutEffect(() => setSteps(trail), [barred]);
  const before = trail.slice(0, -1);
  const here = trail[before.length] ?? { page: topPage };
  return {
    trail,
    here,
    go: (page: Page) =>
      setSteps([...before, { ...here, leftBy: document.activeElement }, { page }]),
    // An answer can arrive after its page has gone, and must not then close another.
    back: () => setSteps((now) => (now[now.length - 1]?.page === here.page ? before : now)),
  };
}

/** Sends commands, and holds the refusal of the last for as long as its page is shown. */
function useCommands(page: Page) {
  const room = useRoom();
  const [refused, setRefused] = useState<string | null>(null);
  useLayoutEffect(() => setRefused(null), [page]);
  async function run(command: Command): Promise<boolean> {
    // Kept for later, a host's command could land on a room that has since moved on.
    if (room.view.status !== 'online') return false;
    setRefused(null);
    const outcome = await room.send(command);
    if (!outcome.ok) setRefused(wordRefusal(outcome));
    return outcome.ok;
  }
  return { run, refusal: refused };
}

/** All pages share one scrolling box, and a new one must not begin where the last was left. */
function scrollToTop(page: HTMLElement | null): void {
  page?.parentElement?.scrollTo(0, 0);
}

interface MenuProps {
  readonly state: RoomState;
  readonly place: MenuPlace;
}

/** The menu of one kind of room, which is only ever given a state of that kind. */
export const menuWith =
  <State extends RoomState>(sections: Sections<State>) =>
  (props: MenuProps & { readonly state: State }) => (
    <Menu {...props} sections={sections as Sections} />
  );

/** Everything that this device may do in a room, besides playing. */
function Menu({ state, place, sections }: MenuProps & { readonly sections: Sections }) {
  const { you, presence } = useRoom().view;
  const viewpoint = { state, you, hostSeats: presence?.host.seats ?? [] };
  const { trail, here, go, back } = useTrail(place, viewpoint, sections);
  const { run, refusal } = useCommands(here.page);
  const trouble = useTrouble();
  return (
    <Dialog
      title={here.page.title(viewpoint)}
      page={here.page}
      resumeAt={here.leftBy}
      alert={trouble ?? refusal}
      onBack={trail.length > 1 ? back : null}
      onClose={closeMenu}
    >
      <MenuContext.Provider value={{ ...viewpoint, sections, go, back, run }}>
        {trail.map(({ page }, depth) => (
          <div key={depth} ref={scrollToTop} class={css.page} hidden={page !== here.page}>
            <page.Body />
          </div>
        ))}
      </MenuContext.Provider>
    </Dialog>
  );
}
