import { type DriveState, resultsCsv } from '@beetle/engine';
import { isOnDevice } from '../../navigation/paths.ts';
import { resultsCsvUrl } from '../../transport/rooms.ts';

/** What makes a link download a drive's results, from the server or else from this page. */
export const resultsFile = (code: string, state: DriveState) => ({
  href: isOnDevice(code)
    ? `data:text/csv;charset=utf-8,${encodeURIComponent(resultsCsv(state, { notes: true }))}`
    : resultsCsvUrl(code) + (state.results.some(({ paper }) => paper) ? '?notes=true' : ''),
  download: `beetle-drive-${code}.csv`,
});
