import { check as words } from '../i18n/compiled/check.ts';
import { common } from '../i18n/compiled/common.ts';
import { sentences } from '../i18n/lists.ts';
import { Name } from '../room/Name.tsx';
import { useRoom } from '../room/session.ts';
import type { Failure } from './finding.ts';

/** What a check objects to, and where. */
export function Fault({ fault: { code, game, roll, faces } }: Pick<Failure, 'fault'>) {
  const { state } = useRoom().view;
  const wrong = state?.kind === 'dice' ? words.wrongThrow : words.wrongRoll;
  const where =
    roll &&
    state &&
    wrong({ number: roll.number, game, name: <Name state={state} seat={roll.seat} /> });
  if (!faces) return <>{sentences(where, words.fault[code])}</>;
  const [logged, expected] = [faces.logged.join(common.comma), faces.expected.join(common.comma)];
  return <>{sentences(where ?? words.fault.face, words.wrongFaces({ logged, expected }))}</>;
}
