import type { DriveState } from '@beetle/engine';
import type { FunctionComponent } from 'preact';
import { forHosts, type Page, useMenu } from '../../../room/menu/context.ts';
import type { DriveProps } from '../props.ts';

/** A page for a drive's organiser, for as long as `applies` holds. */
export const drivePage = (
  title: Page['title'],
  Body: FunctionComponent<DriveProps>,
  applies: (state: DriveState) => boolean = () => true,
): Page => ({
  title,
  allowed: (now) => forHosts(now) && now.state.kind === 'drive' && applies(now.state),
  Body() {
    const { state } = useMenu();
    return state.kind === 'drive' ? <Body state={state} /> : null;
  },
});
