import { lazyPart } from '../../ui/lazy.tsx';

/** The dialog that asks for the host password. Most servers have none, so it comes when needed. */
export const AskPassword = lazyPart(
  async () => (await import('./PasswordForm.tsx')).PasswordDialog,
);
