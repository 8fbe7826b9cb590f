import type { ComponentChildren } from 'preact';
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
