import {
  type DiceState,
  hasUsedDice,
  MAX_DICE,
  MAX_THROWS_PER_TURN,
  MIN_DICE,
} from '@beetle/engine';
import { dice } from '../../../i18n/compiled/dice.ts';
import { ways as words } from '../../../i18n/compiled/ways.ts';
import { closeMenu } from '../../../navigation/open-menu.ts';
import { forHosts, type Page, useMenu } from '../../../room/menu/context.ts';
import { Group, Row } from '../../../room/menu/Row.tsx';
import { SeedRow } from '../../../room/menu/Seed.tsx';
import { CountPicker } from '../../../ui/CountPicker.tsx';
import { WayPicker } from './WayPicker.tsx';
import { WAYS, type Way, wayOf } from './ways.ts';

/** The page of the menu on which a host sets the table. */
export const waysPage: Page = { title: () => words.title, allowed: forHosts, Body: Ways };

function Ways() {
  const { state, run } = useMenu();
  if (state.kind !== 'dice') return null;
  const chosen = wayOf(state);
  async function choose(way: Way) {
    if (way === chosen || (await run({ type: 'configure', ...WAYS[way] }))) closeMenu();
  }
  return (
    <>
      <WayPicker chosen={chosen} seeded={state.seed !== null} onChoose={choose} />
      {!state.settings.cups && <Details state={state} />}
    </>
  );
}

/** For any other game. */
function Details({ state }: { readonly state: DiceState }) {
  const { settings, count } = state;
  const { run } = useMenu();
  const { turns, throwsPerTurn } = settings;
  return (
    <Group title={words.own}>
      <Row
        icon="swap"
        label={words.turns}
        on={turns}
        onPress={() => run({ type: 'configure', turns: !turns })}
      />
      <CountPicker
        label={dice.howMany}
        least={turns ? 1 : MIN_DICE}
        most={MAX_DICE}
        chosen={count}
        onChoose={(count) => run({ type: 'configure', count })}
      />
      {turns && (
        <CountPicker
          label={words.throwsPerTurn}
          least={0}
          most={MAX_THROWS_PER_TURN}
          chosen={throwsPerTurn}
          onChoose={(throwsPerTurn) => run({ type: 'configure', throwsPerTurn })}
        />
      )}
      <SeedRow areDiceInUse={hasUsedDice(state)} />
    </Group>
  );
}
