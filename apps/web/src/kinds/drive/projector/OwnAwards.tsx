import type { OwnAward } from '@beetle/engine';
import { awards } from '../../../i18n/compiled/awards.ts';
import { standings } from '../../../i18n/compiled/standings.ts';
import { listed } from '../../../i18n/lists.ts';
import type { Placed } from '../../../platform/classes.ts';
import { nameOf } from '../../../room/Name.tsx';
import { ownAwardsOf } from '../awards.ts';
import type { DriveProps } from '../props.ts';
import * as css from './OwnAwards.module.css';
import { PagedList } from './PagedList.tsx';

const MOST_NAMED = 3;

/** In rem: a cell's width, and a line of it. A line holds about this many letters. */
const [WIDTH, LINE, LETTERS] = [24, 1.35, 32];

/** The organiser's awards, in the summary. */
export function OwnAwards({ state, class: placed }: DriveProps & Placed) {
  const all = ownAwardsOf(state);
  if (all.length === 0) return null;
  const namesIn = ({ seats }: OwnAward) =>
    seats
      .slice(0, seats.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED)
      .map((seat) => nameOf(state, seat));
  const linesOf = (award: OwnAward) =>
    Math.ceil(award.title.length / LETTERS) +
    Math.ceil(namesIn(award).join(' and ').length / LETTERS);
  const draw = (award: OwnAward) => {
    const names = namesIn(award);
    const count = award.seats.length - names.length;
    return (
      <li key={award.title} class={css.award}>
        <small>
          <bdi translate={false}>{award.title}</bdi>
        </small>{' '}
        <span>
          {listed(
            names.map((name) => (
              <bdi key={name} translate={false}>
                {name}
              </bdi>
            )),
          )}{' '}
          {count > 0 && standings.more({ count })}
        </span>
      </li>
    );
  };
  const height = LINE * Math.max(...all.map(linesOf)) + 0.3;
  return (
    <PagedList
      class={placed}
      title={awards.own.special}
      items={all}
      layouts={[{ width: WIDTH, height, draw }]}
    />
  );
}
