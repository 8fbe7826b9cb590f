import { type Player, RULE_SETS } from '@beetle/engine';
import { nameOf } from '../components/Name.tsx';
import type { TableProps } from '../components/props.ts';
import { table } from '../words/table.ts';
import { SaveBeetle } from './SaveBeetle.tsx';

/** Offers a player's beetle as a picture, if it is finished. */
export const Save = ({ state, game, player }: TableProps & { readonly player: Player }) =>
  player.place === null ? null : (
    <SaveBeetle
      rules={RULE_SETS[game.rules]}
      seat={player.seat}
      name={nameOf(state, player.seat)}
      caption={table.caption(player.place, player.rolls)}
    />
  );
