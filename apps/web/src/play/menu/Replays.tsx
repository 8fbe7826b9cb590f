import { replay as words } from '../../i18n/compiled/replay.ts';
import { terms } from '../../i18n/compiled/terms.ts';
import { replayPath } from '../../navigation/paths.ts';
import { urlOf } from '../../platform/base.ts';
import { type Page, useMenu } from '../../room/menu/context.ts';
import { LinkRow, PageRow } from '../../room/menu/Row.tsx';
import { useRoom } from '../../room/session.ts';
import { gamesToReplay } from '../replays.ts';

function Replays() {
  const { code } = useRoom();
  const newestFirst = gamesToReplay(useMenu().state).reverse();
  return (
    <>
      {newestFirst.map((game) => (
        <LinkRow
          key={game}
          icon="play"
          href={urlOf(replayPath(code, game))}
          label={terms.game({ number: game })}
        />
      ))}
    </>
  );
}

const replaysPage: Page = {
  title: () => words.replays,
  allowed: ({ state }) => gamesToReplay(state).length > 0,
  Body: Replays,
};

export const ReplaysRow = () => (
  <PageRow icon="play" label={words.replays} hint={words.replaysHint} to={replaysPage} />
);
