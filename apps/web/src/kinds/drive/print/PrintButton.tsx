import { print as words } from '../../../i18n/compiled/print.ts';

export const PrintButton = ({ disabled = false }) => (
  <button type="button" class="button primary" disabled={disabled} onClick={() => window.print()}>
    {words.print}
  </button>
);
