import { helpers as words } from '../../../i18n/compiled/helpers.ts';
import { useMenu } from '../../../room/menu/context.ts';
import { PageRow, Row } from '../../../room/menu/Row.tsx';
import { PrivateLink } from '../../../room/private-links/PrivateLink.tsx';
import { useRoom } from '../../../room/session.ts';
import { drivePage } from './drive-page.tsx';

const linkPage = drivePage(
  () => words.add,
  () => (
    <PrivateLink seat={null} scorer={{ advice: words.linkAdvice, warning: words.linkWarning }} />
  ),
);

function Helpers() {
  const { you, run, back } = useMenu();
  const { scorers = [] } = you;
  const dismissAll = async () => (await run({ type: 'dismiss-scorer' })) && back();
  return (
    <>
      <p>{words.about}</p>
      <PageRow icon="add" label={words.add} to={linkPage} />
      {scorers.map((scorer) => (
        <Row
          key={scorer}
          icon="undo"
          label={words.dismiss({ number: scorer })}
          onPress={() => run({ type: 'dismiss-scorer', scorer })}
        />
      ))}
      <Row
        icon="close"
        label={words.dismissAll}
        hint={words.dismissAllHint}
        danger
        onPress={dismissAll}
      />
    </>
  );
}

export const helpersPage = drivePage(() => words.title, Helpers);

export const HelpersRow = () =>
  useRoom().onDevice ? null : (
    <PageRow icon="players" label={words.title} hint={words.hint} to={helpersPage} />
  );
