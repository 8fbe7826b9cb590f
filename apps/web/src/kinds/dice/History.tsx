import { type BaseState, sumOf, type Throw } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { lookClass } from '../../art/look.ts';
import { common } from '../../i18n/compiled/common.ts';
import { dice as words } from '../../i18n/compiled/dice.ts';
import { Name } from '../../room/Name.tsx';
import * as css from './History.module.css';

export const wordFaces = ({ faces, held }: Throw): string =>
  faces
    .map((face, index) => (held.includes(index) ? words.heldFace({ face }) : face))
    .join(common.comma);

/** A throw in small, with its sum. Held dice are boxed and underlined. */
export const Faces = ({ thrown }: { readonly thrown: Throw }) => (
  <>
    <span class={css.faces} role="img" aria-label={wordFaces(thrown)}>
      {thrown.faces.map((face, index) => (
        <span key={index} class={thrown.held.includes(index) ? css.kept : undefined}>
          <Die face={face} />
        </span>
      ))}
    </span>
    <strong>{sumOf(thrown.faces)}</strong>
  </>
);

interface HistoryProps {
  readonly history: readonly Throw[];
  readonly state: BaseState | undefined;
}

/** The score card: recent throws, newest first. */
export const History = ({ history, state }: HistoryProps) => (
  <>
    <h2>{words.history}</h2>
    {history.length === 0 && <p class="hint">{words.noHistory}</p>}
    <ol class={css.throws}>
      {history.map((thrown) => (
        <li key={thrown.n} class={lookClass(thrown.seat)}>
          <span class={css.number}>{thrown.n + 1}</span>
          {state && <Name state={state} seat={thrown.seat} />}
          <Faces thrown={thrown} />
        </li>
      ))}
    </ol>
  </>
);
