import { useState } from 'preact/hooks';
import { lab as words } from '../../i18n/compiled/lab.ts';
import { NetworkPicker } from '../../room/inviting/NetworkPicker.tsx';
import { LinkReach } from '../../room/inviting/ReachNote.tsx';
import { Address } from '../../ui/Address.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { Lesson } from './lesson.ts';
import * as css from './Share.module.css';
import { addressWith, tidied } from './settings.ts';

interface ShareProps {
  readonly lesson: Lesson;
  /** The lab's address, as other devices reach it. */
  readonly page: string;
  onClose(): void;
}

/** The link for a class, which holds no guess and never shows the answer. */
export function Share({ lesson: { typed, run }, page, onClose }: ShareProps) {
  const [withRun, setWithRun] = useState(false);
  const job = withRun ? run?.job : undefined;
  const settings = tidied(job ? { ...typed, seed: String(job.seed) } : typed);
  const link = addressWith(settings, page, job?.trials);
  return (
    <div class={css.share}>
      <Dialog title={words.class.share} onClose={onClose}>
        <Address url={link}>{settings.seed ? words.class.same : words.class.own}</Address>
        <LinkReach link={link} />
        {run && (
          <label>
            <input type="checkbox" checked={withRun} onChange={() => setWithRun(!withRun)} />
            {words.class.withRun}
          </label>
        )}
        <NetworkPicker />
      </Dialog>
    </div>
  );
}
