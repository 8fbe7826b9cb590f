import { detect } from 'chardet';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/web-worker';

// Is sent a file, and answers with its pages of text, or with none if it is neither text nor .xlsx.

export interface Page {
  readonly title: string;
  readonly text: string;
}

async function pagesOf(file: File): Promise<Page[]> {
  if (/\.xls[xm]?$/i.test(file.name)) {
    return (await readWorkbook(file))
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ title: sheet, text: Papa.unparse(data, { delimiter: '\t' }) }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
  return text.trim() && !text.includes('\0') ? [{ title: file.name, text }] : [];
}

self.onmessage = async ({ data }) => postMessage(await pagesOf(data).catch(() => []));
