import { common } from '../i18n/compiled/common.ts';
import { reload } from '../transport/reloading.ts';

export const ReloadButton = (look: { readonly class: string }) => (
  <button type="button" onClick={reload} {...look}>
    {common.reload}
  </button>
);
