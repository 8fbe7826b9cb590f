import { Dialog } from '../../components/Dialog.tsx';
import { Preferences } from '../../components/Preferences.tsx';
import { common } from '../../words/common.ts';

export const PreferencesDialog = ({ onClose }: { readonly onClose: () => void }) => (
  <Dialog title={common.preferences} onClose={onClose}>
    <Preferences />
  </Dialog>
);
