import type { Command } from '@beetle/engine';
import { closeMenu } from '../../navigation/open-menu.ts';
import { Confirm, type Question } from '../../ui/Confirm.tsx';
import { useRoom } from '../session.ts';
import { type Page, useMenu, type Viewpoint } from './context.ts';

interface Step {
  /** A function is asked afresh whenever the room changes, so that the question stays true. */
  readonly question: Question | ((viewpoint: Viewpoint) => Question);
  /** A function is asked at the last moment, for a command that must fit the room as it is. */
  readonly command: Command | ((viewpoint: Viewpoint) => Command);
  readonly allowed: (viewpoint: Viewpoint) => boolean;
  /** What came of it is best seen in the room itself. */
  readonly closes?: boolean;
}

/** A page that asks before it sends a command that is hard to undo. */
export function confirmPage({ question, command, allowed, closes }: Step): Page {
  const ask = (now: Viewpoint) => (typeof question === 'function' ? question(now) : question);
  function Body() {
    const room = useRoom();
    const { run, back, ...viewpoint } = useMenu();
    async function agree() {
      const sent = typeof command === 'function' ? command(viewpoint) : command;
      if (room.canSend(sent.type) && (await run(sent))) (closes ? closeMenu : back)();
    }
    return <Confirm question={ask(viewpoint)} onYes={() => void agree()} onNo={back} />;
  }
  return { title: (now) => ask(now).title, allowed, Body };
}
