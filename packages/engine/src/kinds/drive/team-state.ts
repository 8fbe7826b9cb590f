import type { Of } from '../../room/kind-types.ts';
import type { SeatId } from '../../room/messages.ts';

// What families and teams add to a drive. The rules know one only by its number, since its name can change.

type Groups = readonly (readonly SeatId[])[];

export type TeamId = number;

interface InTeam {
  readonly team?: TeamId;
}

declare module '../../room/state.ts' {
  interface Seat extends InTeam {}
  interface Removal extends InTeam {}
}

/** With `none`, teams have no say in who sits where. */
export const TEAM_SEATINGS = ['none', 'together', 'mixed'] as const;
export type TeamSeating = (typeof TEAM_SEATINGS)[number];

export type TeamCommand =
  | Of<'set-team', { seats: readonly SeatId[]; team: string | null }>
  | Of<'split-team', { groups: Groups }>;

export type TeamSet = Of<
  'team-set',
  { seats: readonly SeatId[] } & ({ team: TeamId; name: string } | { team: null })
>;

export type TeamEvent = TeamSet | Of<'team-split', { groups: Groups }>;

export interface TeamState {
  /** Each team's name. One whose members have all been removed is kept, for an undo. */
  readonly teams: Readonly<Record<TeamId, string>>;
  /** How many have ever been made, which is also the newest one's number. */
  readonly teamsMade: number;
  /** How teams that are too large for one table are divided: by a host, or as they last played. */
  readonly teamSplits: Groups;
  /** The removed seats whose hand-back gave their team to a seat that had none. */
  readonly teamsLent: readonly SeatId[];
}

export const NO_TEAMS: TeamState = { teams: {}, teamsMade: 0, teamSplits: [], teamsLent: [] };
