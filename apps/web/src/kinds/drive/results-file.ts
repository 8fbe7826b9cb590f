import { csvFile, type DriveState, resultsRows } from '@beetle/engine';
import { isOnDevice } from '../../navigation/paths.ts';
import { resultsCsvUrl } from '../../transport/rooms.ts';

/** What makes a link download a drive's results: from the server, unless only this page has them or their notes. */
export function resultsFile(code: string, state: DriveState) {
  const isMadeHere = isOnDevice(code) || hasNotes(state);
  const file = () => encodeURIComponent(csvFile(resultsRows(state, { notes: true })));
  return {
    href: isMadeHere ? `data:text/csv;charset=utf-8,${file()}` : resultsCsvUrl(code),
    download: `beetle-drive-${code}.csv`,
  };
}

const hasNotes = ({ results }: DriveState): boolean =>
  results.some(
    ({ paper }) => paper && (paper.skipped || Object.values(paper.cards).includes(null)),
  );
