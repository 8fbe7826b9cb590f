import type { ComponentChildren } from 'preact';
import { print as words } from '../../../i18n/compiled/print.ts';
import { classes, type Placed } from '../../../platform/classes.ts';
import { printPage } from '../../../platform/printing.ts';
import * as css from './Page.module.css';
import * as paperCss from './paper.module.css';

/** One sheet of whatever paper is in the printer. What is on it must be sized in em. */
export const Page = (props: Placed & { readonly children: ComponentChildren }) => (
  <article class={classes(paperCss.paper, css.page)}>
    <div class={classes(css.contents, props.class)}>{props.children}</div>
  </article>
);

export const PrintButton = ({ disabled = false }) => (
  <button type="button" class="button primary" disabled={disabled} onClick={printPage}>
    {words.print}
  </button>
);
