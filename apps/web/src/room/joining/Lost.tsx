import { common } from '../../i18n/compiled/common.ts';
import { HOME_PATH } from '../../navigation/paths.ts';
import { SERVERLESS } from '../../platform/base.ts';
import { useTitle } from '../../platform/title.ts';
import { Link } from '../../ui/Link.tsx';
import { Message } from '../../ui/Message.tsx';
import { CodeForm } from './CodeForm.tsx';

/** A dead end, with two ways on. */
export function Lost({ heading, advice }: { readonly heading: string; readonly advice: string }) {
  useTitle(heading);
  return (
    <Message heading={heading}>
      <p>{advice}</p>
      {!SERVERLESS && <CodeForm />}
      <Link to={HOME_PATH} class="button quiet">
        {common.goHome}
      </Link>
    </Message>
  );
}
