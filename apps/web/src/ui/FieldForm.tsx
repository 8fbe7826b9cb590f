import type { InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ErrorLine } from './Message.tsx';

export interface FieldFormProps {
  readonly label: string;
  readonly action: string;
  readonly input?: Pick<
    InputHTMLAttributes,
    'class' | 'autocomplete' | 'autocapitalize' | 'inputMode'
  >;
  /** Holds what is typed and not yet submitted, or refused, for when the form is put up again. */
  readonly draft?: { current: string | null } | undefined;
  /** Hides what is typed. */
  readonly secret?: boolean;
  readonly focus?: boolean | undefined;
  /** Resolves to what went wrong, or to null once the form has done its job for good. */
  readonly onSubmit: (typed: string) => Promise<string | null>;
}

/** One text box and its button. A refusal appears below, and what was typed stays. */
export function FieldForm({
  label,
  action,
  input,
  draft,
  secret,
  focus,
  onSubmit,
}: FieldFormProps) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const sent = useRef(false);
  const [{ busy, error }, setStatus] = useState({ busy: false, error: '' });

  const kept = draft?.current;
  useLayoutEffect(() => {
    if (box.current?.value === '' && kept) box.current.value = kept;
  }, [kept]);
  useLayoutEffect(() => {
    if (focus) box.current?.focus();
  }, []);

  async function submit() {
    if (sent.current) return;
    sent.current = true;
    setStatus({ busy: true, error: '' });
    const typed = box.current?.value ?? '';
    // Whoever is given it keeps it from here on. A reload must not offer it for sending twice.
    if (draft) draft.current = null;
    const refusal = await onSubmit(typed);
    if (refusal === null) return;
    if (draft) draft.current = box.current?.value ?? typed;
    sent.current = false;
    setStatus({ busy: false, error: refusal });
    box.current?.focus();
  }

  return (
    <form
      class="field-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <label for={id}>{label}</label>
      <input
        {...input}
        ref={box}
        id={id}
        {...(secret ? { type: 'password' } : { type: 'text' })}
        dir="auto"
        autocorrect="off"
        spellcheck={false}
        enterkeyhint="go"
        onInput={({ currentTarget }) => {
          if (draft) draft.current = currentTarget.value;
        }}
        aria-invalid={error !== ''}
        aria-describedby={`${id}-error`}
      />
      <button type="submit" class="button primary" disabled={busy}>
        {action}
      </button>
      <ErrorLine id={`${id}-error`}>{error}</ErrorLine>
    </form>
  );
}
