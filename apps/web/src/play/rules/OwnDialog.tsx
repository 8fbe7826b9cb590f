import { houseRules as words } from '../../i18n/compiled/houseRules.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { RulesEditor, type RulesEditorProps } from './RulesEditor.tsx';

/** The editor, for a creature of one's own. */
export const OwnDialog = (props: Omit<RulesEditorProps, 'creature'>) => (
  <Dialog title={words.own.title} onClose={props.onClose}>
    <RulesEditor {...props} creature="own" />
  </Dialog>
);
