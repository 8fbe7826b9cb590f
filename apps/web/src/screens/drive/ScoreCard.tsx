import type { Standing } from '@beetle/engine';
import { lookClass } from '../../art/look.ts';
import { classes } from '../../components/classes.ts';
import { Name } from '../../components/Name.tsx';
import type { DriveProps } from '../../components/props.ts';
import { drive as words } from '../../words/drive.ts';
import { terms } from '../../words/terms.ts';

interface ScoreCardProps extends DriveProps {
  readonly standing: Standing;
  /** How many are ranked. */
  readonly of: number;
}

/** One player's points, with a box for every game of the drive. */
export function ScoreCard({ state, standing, of }: ScoreCardProps) {
  const { seat, name, scores, total, rank } = standing;
  const length = Math.max(state.settings.games, scores.length);
  return (
    <section class={`card own-scores ${lookClass(seat)}`} aria-label={words.scoreCard(name)}>
      <h2 class="line">
        <Name lobby={state} seat={seat} />
        <span>{terms.points(total)}</span>
        <strong class="medal">{words.rank(rank, of)}</strong>
      </h2>
      <dl>
        {Array.from({ length }, (_, index) => (
          <div key={index} class={classes(state.results[index]?.winner?.seat === seat && 'won')}>
            <dt>{terms.game(index + 1)}</dt>
            <dd>{scores[index] === null ? words.missed : scores[index]}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
