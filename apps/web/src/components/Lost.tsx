import { HOME_PATH } from '../state/paths.ts';
import { useTitle } from '../state/title.ts';
import { common } from '../words/common.ts';
import { CodeForm } from './CodeForm.tsx';
import { Link } from './Link.tsx';
import { Message } from './Message.tsx';

/** A dead end, with two ways on. */
export function Lost({ heading, advice }: { readonly heading: string; readonly advice: string }) {
  useTitle(heading);
  return (
    <Message heading={heading}>
      <p>{advice}</p>
      <div class="card">
        <CodeForm />
      </div>
      <Link to={HOME_PATH} class="button quiet">
        {common.goHome}
      </Link>
    </Message>
  );
}
