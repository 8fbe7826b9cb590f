import { randomKey } from '@beetle/client';
import { DEFAULT_RULES, type RoomKind, rulesOf, withRules } from '@beetle/engine';
import { Die } from '../../art/Die.tsx';
import { WholeBeetle } from '../../art/WholeBeetle.tsx';
import { control as words } from '../../i18n/compiled/control.ts';
import { home } from '../../i18n/compiled/home.ts';
import { HOME_PATH, roomPath } from '../../navigation/paths.ts';
import { navigate } from '../../navigation/router.ts';
import { keepToken } from '../../room/tokens.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { ErrorLine } from '../../ui/Message.tsx';
import { useAction } from './action.ts';
import { post } from './api.ts';
import * as css from './Host.module.css';

const PARADE = [2, 1, 3];

/** What leads the page: opening a room. The key stands in for any host password. */
export function Host() {
  const { busy, error, run } = useAction();
  const rules = rulesOf(withRules(DEFAULT_RULES));
  function host(kind: RoomKind) {
    const token = randomKey();
    void run(
      () => post<{ code: string }>('rooms', { kind, token }),
      ({ code }) => {
        keepToken(code, token);
        navigate(roomPath(code));
      },
    );
  }
  return (
    <section class={css.host}>
      <div class={css.parade}>
        {PARADE.map((seat) => (
          <WholeBeetle class={css.beetle} key={seat} rules={rules} seat={seat} />
        ))}
        <Die class={css.die} face={6} />
      </div>
      <div class={css.ways}>
        <h1>{words.ready}</h1>
        <button
          type="button"
          class="button primary big"
          disabled={busy}
          onClick={() => host('table')}
        >
          <Icon name="invite" />
          {home.host}
        </button>
        <div class={css.others}>
          <button type="button" class="button" disabled={busy} onClick={() => host('drive')}>
            {home.drive}
          </button>
          <Link to={HOME_PATH} class="button quiet">
            {home.otherWays}
          </Link>
        </div>
        <ErrorLine>{error}</ErrorLine>
      </div>
    </section>
  );
}
