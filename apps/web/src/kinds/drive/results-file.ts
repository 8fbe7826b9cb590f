import { type DriveState, resultsCsv, teamsCsv } from '@beetle/engine';
import { isOnDevice } from '../../navigation/paths.ts';
import { csvUrl } from '../../transport/rooms.ts';

/** What makes a link download a drive's results, from the server or else from this page. */
export const resultsFile = (code: string, state: DriveState) => ({
  href: isOnDevice(code)
    ? inPage(resultsCsv(state, { notes: true }))
    : csvUrl(code, 'results') + (state.results.some(({ paper }) => paper) ? '?notes=true' : ''),
  download: `beetle-drive-${code}.csv`,
});

export const teamsFile = (code: string, state: DriveState) => ({
  href: isOnDevice(code) ? inPage(teamsCsv(state)) : csvUrl(code, 'teams'),
  download: `beetle-drive-${code}-teams.csv`,
});

const inPage = (csv: string): string => `data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`;
