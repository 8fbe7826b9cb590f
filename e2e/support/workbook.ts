import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { download } from './download.ts';

/** The rows of a sheet of the workbook that a button downloads, as the browser's XML parser reads them. */
export async function workbookFrom(control, number = 1) {
  const { name, bytes } = await download(control);
  expect(name).toMatch(/\.xlsx$/);
  const parts = unzipSync(bytes);
  const xml = [`worksheets/sheet${number}`, 'sharedStrings'].map((part) =>
    strFromU8(parts[`xl/${part}.xml`]),
  );
  const reader = await control.page().context().newPage();
  return reader.evaluate((texts) => {
    const [sheet, shared] = texts.map((text) => new DOMParser().parseFromString(text, 'text/xml'));
    const strings = [...shared.querySelectorAll('si')].map(({ textContent }) =>
      textContent.replace(/_x([\da-f]{4})_/gi, (_, code) =>
        String.fromCharCode(Number(`0x${code}`)),
      ),
    );
    const value = (cell) =>
      cell.getAttribute('t') === 's' ? strings[cell.textContent] : Number(cell.textContent);
    return [...sheet.querySelectorAll('row')].map((row) => [...row.children].map(value));
  }, xml);
}
