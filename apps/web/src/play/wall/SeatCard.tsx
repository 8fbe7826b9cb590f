import {
  type BaseState,
  completeParts,
  type Parts,
  type RuleSet,
  type SeatId,
} from '@beetle/engine';
import type { ComponentChildren } from 'preact';
import { Beetle } from '../../art/Beetle.tsx';
import { lookClass } from '../../art/look.ts';
import type { Placed } from '../../platform/classes.ts';
import { classes } from '../../platform/classes.ts';
import { Name, nameOf } from '../../room/Name.tsx';
import { Score } from './Score.tsx';
import * as css from './SeatCard.module.css';

/** A long name, or one with a long word, is set smaller so that it fits unbroken. */
const LONG_NAME = /.{13}|\S{8}/;

/** A seat without parts is not in a game, and shows the beetle that it hopes for. */
export interface Exhibit {
  readonly seat: SeatId;
  readonly parts?: Parts;
  readonly place?: number | null;
  /** Its parts are on a card, where no screen can see them. */
  readonly paper?: true;
}

/** Something more to show on each seat's card. */
export type Badges = ReadonlyMap<SeatId, ComponentChildren>;

export interface Scene {
  readonly state: BaseState;
  readonly rules: RuleSet;
  /** Who may roll now. */
  readonly turns?: readonly (SeatId | null)[];
  readonly badges?: Badges | undefined;
  /** A roll to show by the beetle. */
  readonly throws?: Badges;
  /** The roll and the badge have a row of their own, and cover nothing. */
  readonly hasShelf?: boolean;
  /** A button for a corner of the card. */
  readonly tools?: Badges | undefined;
}

/** Who is missing and what to say of them, which a live room and a replay know differently. */
export interface Register {
  isAbsent(seat: SeatId): boolean;
  tagsOf(exhibit: Exhibit): readonly string[];
}

/** One seat's beetle, name and score. */
export function SeatCard({
  state,
  rules,
  turns,
  badges,
  throws,
  hasShelf,
  tools,
  isAbsent,
  tagsOf,
  class: placed,
  ...exhibit
}: Scene & Register & Exhibit & Placed) {
  const { seat, parts, place, paper } = exhibit;
  const long = LONG_NAME.test(nameOf(state, seat));
  return (
    <li
      class={classes(
        css.card,
        lookClass(seat),
        isAbsent(seat) && css.away,
        long && css.long,
        placed,
      )}
      aria-current={turns?.includes(seat) ?? false}
    >
      <div class="frame">
        <Beetle rules={rules} parts={parts ?? completeParts(rules)} seat={seat} still={!parts} />
        {!hasShelf && throws?.get(seat)}
      </div>
      <div class={css.label}>
        <Name state={state} seat={seat} />
        {parts && !paper && <Score class={css.score} rules={rules} parts={parts} place={place} />}
        {hasShelf && (
          <div class={css.shelf}>
            {throws?.get(seat)}
            {badges?.get(seat)}
          </div>
        )}
      </div>
      {!hasShelf && badges?.get(seat)}
      {tools?.get(seat)}
      <span class={css.tags}>
        {tagsOf(exhibit).map((tag) => (
          <span key={tag}>{tag}</span>
        ))}
      </span>
    </li>
  );
}
