import { toggleOdds, wantsOdds } from '../../state/odds.ts';
import { odds as words } from '../../words/odds.ts';
import { useMenu } from './context.ts';
import { Row } from './rows.tsx';

/** Only for a device with a seat: everyone else sees the odds anyway. */
export const OddsRow = () =>
  useMenu().you.seats.length === 0 ? null : (
    <Row
      icon="die"
      label={words.live}
      hint={words.liveHint}
      on={wantsOdds()}
      onPress={toggleOdds}
    />
  );
