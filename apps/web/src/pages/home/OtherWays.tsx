import type { Face } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { home } from '../../i18n/compiled/home.ts';
import { DICE_PATH, LAB_PATH } from '../../navigation/paths.ts';
import { SERVERLESS } from '../../platform/base.ts';
import type { Picked } from '../../play/rules/RulesPicker.tsx';
import { AskPassword } from '../../room/host-password/AskPassword.ts';
import { useHosting } from '../../room/hosting.ts';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import * as css from './OtherWays.module.css';

const Way = ({ face, name }: { readonly face: Face; readonly name: string }) => (
  <>
    <Die class={css.die} face={face} />
    {name}
  </>
);

/** Everything besides one table of Beetle. */
export function OtherWays({ picked, seed }: { readonly picked: Picked; readonly seed: string }) {
  const { busy, busyHere, error, question, host } = useHosting();
  const opener = (face: Face, name: string, open: () => void, disabled = busy) => (
    <button type="button" class={`look-${face}`} disabled={disabled} onClick={open}>
      <Way face={face} name={name} />
    </button>
  );
  return (
    <section aria-label={home.otherWays}>
      <div class={css.ways}>
        {!SERVERLESS && opener(6, home.drive, () => host({ kind: 'drive', ...picked }))}
        {opener(
          4,
          home.paperDrive,
          () => host({ kind: 'drive', ...picked, onDevice: true }),
          busyHere,
        )}
        <Link to={DICE_PATH} class="look-2">
          <Way face={5} name={home.justDice} />
        </Link>
        {!SERVERLESS && opener(3, home.diceTable, () => host({ kind: 'dice' }, seed))}
        <Link to={LAB_PATH} class="look-1">
          <Way face={1} name={home.lab} />
        </Link>
      </div>
      <ErrorLine>{error}</ErrorLine>
      {question && <AskPassword question={question} />}
    </section>
  );
}
