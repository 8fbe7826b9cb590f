import type { Moment } from './commentary/news.ts';

/** Any table in a game, whether the room has one or many. */
export type TableProps = Moment;
