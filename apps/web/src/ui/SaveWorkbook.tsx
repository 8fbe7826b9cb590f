import type { Cell } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { common } from '../i18n/compiled/common.ts';
import { terms } from '../i18n/compiled/terms.ts';
import { download } from '../platform/download.ts';
import { ErrorLine } from './Message.tsx';

type Rows = readonly (readonly Cell[])[];

interface SaveWorkbookProps {
  /** The file's name, without its ending. */
  readonly name: string;
  readonly rows: () => Rows;
  /** Any sheets after the first, by name. */
  readonly others?: () => Readonly<Record<string, Rows>> | false;
  readonly class: string;
  readonly 'aria-label'?: string;
}

/** Goes beside each CSV download, which Excel does not split where the decimal mark is a comma. */
export function SaveWorkbook({ name, rows, others, ...rest }: SaveWorkbookProps) {
  const [failed, setFailed] = useState(false);
  async function save() {
    setFailed(false);
    const { default: writeWorkbook } = await import('write-excel-file/universal');
    const sheets = Object.entries({ Sheet1: rows(), ...others?.() }).map(([sheet, cells]) => ({
      sheet,
      data: cells.map((row) => row.map(escaped)),
    }));
    const workbook = await writeWorkbook(sheets).toBlob();
    download(`${name}.xlsx`, workbook.type, workbook);
  }
  return (
    <>
      <button type="button" onClick={() => save().catch(() => setFailed(true))} {...rest}>
        {terms.workbook}
      </button>
      {failed && <ErrorLine>{common.partFailed}</ErrorLine>}
    </>
  );
}

/** What the library would drop, and an underscore that Excel would read as the start of an escape. */
const UNWRITABLE = /[\ufffd-\uffff]|_(?=x[\da-fA-F]{4}_)/g;

/** The library files its strings in a plain object, where a name such as "constructor" spoils the file. */
function escaped(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const asCode = (unit: string) => `_x${unit.charCodeAt(0).toString(16).padStart(4, '0')}_`;
  return cell.replace(cell in Object.prototype ? /^./ : UNWRITABLE, asCode);
}
