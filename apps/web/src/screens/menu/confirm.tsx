import type { Command } from '@beetle/engine';
import { Confirm, type Question } from '../../components/Confirm.tsx';
import { closeMenu } from '../../state/menu.ts';
import { useRoom } from '../../state/room.ts';
import { type Page, type Standing, useMenu } from './context.ts';

interface Step {
  readonly question: Question;
  readonly command: Command;
  readonly allowed: (standing: Standing) => boolean;
  /** What came of it is best seen in the room itself. */
  readonly closes?: boolean;
}

/** A page that asks before it sends a command that is hard to undo. */
export function confirmPage({ question, command, allowed, closes }: Step): Page {
  function Body() {
    const room = useRoom();
    const { run, back } = useMenu();
    async function agree() {
      if (room.canSend(command.type) && (await run(command))) (closes ? closeMenu : back)();
    }
    return <Confirm question={question} onYes={() => void agree()} onNo={back} />;
  }
  return { title: () => question.title, allowed, Body };
}
