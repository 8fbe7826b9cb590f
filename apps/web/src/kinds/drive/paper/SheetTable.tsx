import { paper as words } from '../../../i18n/compiled/paper.ts';
import { ROLES, type Role, type Sheet } from './columns.ts';
import * as css from './SheetTable.module.css';

const ROWS_SHOWN = 3;

interface SheetTableProps {
  readonly sheet: Sheet;
  readonly roles: readonly Role[];
  onPick(roles: Role[]): void;
}

/** The top of a sheet, and the first row to fill each column, under a choice of what each holds. */
export function SheetTable({ sheet: { headings, body }, roles, onPick }: SheetTableProps) {
  const filled = body.filter((cells) => cells.some(Boolean));
  const firsts = roles.map((_, at) => filled.find((cells) => cells[at]));
  const rows = filled.filter((cells, at) => at < ROWS_SHOWN || firsts.includes(cells));
  const pick = (column: number, chosen: number) =>
    onPick(roles.map((role, at) => (at === column ? (ROLES[chosen] ?? role) : role)));
  return (
    <div class={css.sheet}>
      <table aria-label={words.columns}>
        <tr>
          {roles.map((role, at) => (
            <th key={at} scope="col" data-role={role}>
              <select
                aria-label={words.column({ heading: headings[at] || String(at + 1) })}
                value={role}
                onChange={({ currentTarget }) => pick(at, currentTarget.selectedIndex)}
              >
                {ROLES.map((each) => (
                  <option key={each} value={each}>
                    {words.roles[each]}
                  </option>
                ))}
              </select>
              <bdi>{headings[at]?.slice(0, 80)}</bdi>
            </th>
          ))}
        </tr>
        {rows.slice(0, ROWS_SHOWN * 3).map((cells, row) => (
          <tr key={row}>
            {roles.map((role, at) => (
              <td key={at} data-role={role}>
                <bdi>{cells[at]?.slice(0, 80)}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
