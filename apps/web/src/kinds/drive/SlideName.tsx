import { awards as words } from '../../i18n/compiled/awards.ts';
import type { Slide } from './awards.ts';

/** What a step of the prize-giving is called. */
export function SlideName({ award, title }: Slide) {
  if (award === 'own') return <bdi translate={false}>{title}</bdi>;
  return <>{award === 'none' ? words.ceremony : words.names[award]}</>;
}
