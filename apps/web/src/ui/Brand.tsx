import { common } from '../i18n/compiled/common.ts';
import { HOME_PATH } from '../navigation/paths.ts';
import { ICON } from '../platform/base.ts';
import { memo } from '../platform/memo.tsx';
import * as css from './Brand.module.css';
import { Link } from './Link.tsx';

/** The game's icon and its name, or an event's title, which lead to the home page. */
export const Brand = memo(({ title }: { readonly title?: string }) => (
  <Link to={HOME_PATH} class={css.brand}>
    <img src={ICON} alt="" />
    <span class={title ? 'unseen' : undefined}>{common.product}</span>
    {title && <bdi class={css.title}>{title}</bdi>}
  </Link>
));
