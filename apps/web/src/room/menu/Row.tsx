import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { menu as words } from '../../i18n/compiled/menu.ts';
import type { Phrase } from '../../i18n/icu.ts';
import { classes } from '../../platform/classes.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { type Page, useMenu } from './context.ts';
import * as css from './Row.module.css';

interface RowProps {
  readonly icon: IconName;
  readonly label: Phrase;
  readonly hint?: string | undefined;
  readonly danger?: boolean;
  /** It does nothing for now, but keeps the focus. */
  readonly idle?: boolean;
  /** Makes it a switch. */
  readonly on?: boolean;
  readonly onPress: () => unknown;
}

/** One thing to do, or to turn on and off. */
export function Row({ icon, label, hint, danger, idle, on, onPress }: RowProps) {
  const id = useId();
  const asSwitch = on === undefined ? {} : ({ role: 'switch', 'aria-checked': on } as const);
  return (
    <button
      type="button"
      class={classes(css.row, danger && css.menuDanger)}
      aria-labelledby={id}
      aria-describedby={hint && `${id}-hint`}
      aria-disabled={idle}
      onClick={() => idle || onPress()}
      {...asSwitch}
    >
      <Icon name={icon} />
      <span class={css.text}>
        <b id={id}>{label}</b>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
      {on !== undefined && <span class={css.menuSwitch}>{on ? words.on : words.off}</span>}
    </button>
  );
}

/** A row that leads to another page. */
export function PageRow({ to, ...row }: Omit<RowProps, 'onPress'> & { readonly to: Page }) {
  const menu = useMenu();
  return to.allowed?.(menu) === false ? null : <Row {...row} onPress={() => menu.go(to)} />;
}

interface LinkRowProps {
  readonly icon: IconName;
  readonly href: string;
  readonly label: string;
  /** The name to save it under. */
  readonly download?: string;
}

/** A page opens in a tab of its own, so that this one stays in the room. */
export const LinkRow = ({ icon, href, label, download }: LinkRowProps) => (
  <a class={css.row} href={href} {...(download ? { download } : { target: '_blank' })}>
    <Icon name={icon} />
    <span class={css.text}>
      <b>{label}</b>
    </span>
  </a>
);

interface GroupProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export const Group = ({ title, children }: GroupProps) => (
  <div class={css.group}>
    <h3>{title}</h3>
    {children}
  </div>
);

/** Rows that stand two abreast. */
export const Pair = ({ children }: Pick<GroupProps, 'children'>) => (
  <div class={css.pair}>{children}</div>
);

/** What the rows beside it have come to, which a screen reader hears as it changes. */
export const Status = (props: Pick<GroupProps, 'children'>) => (
  <p class="hint" role="status" {...props} />
);
