import { SERVERLESS } from '../../platform/base.ts';
import { useTitle } from '../../platform/title.ts';
import { HomeLink } from '../../ui/Link.tsx';
import { Message } from '../../ui/Message.tsx';
import { CodeForm } from './CodeForm.tsx';

/** A dead end, with two ways on. */
export function Lost({ heading, advice }: { readonly heading: string; readonly advice: string }) {
  useTitle(heading);
  return (
    <Message heading={heading}>
      <p>{advice}</p>
      {!SERVERLESS && <CodeForm />}
      <HomeLink />
    </Message>
  );
}
