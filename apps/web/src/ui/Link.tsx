import type { ComponentChildren } from 'preact';
import { common } from '../i18n/compiled/common.ts';
import { HOME_PATH } from '../navigation/paths.ts';
import { navigate } from '../navigation/router.ts';
import { urlOf } from '../platform/base.ts';

interface LinkProps {
  /** A path below the base. */
  readonly to: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Link({ to, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={urlOf(to)} onClick={follow} {...rest} />;
}

export const HomeLink = () => (
  <Link to={HOME_PATH} class="button quiet">
    {common.goHome}
  </Link>
);
