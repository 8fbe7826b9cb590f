import type { FunctionComponent } from 'preact';
import { useMemo } from 'preact/hooks';

/**
 * A component that is redrawn only when a prop changes, and not with every roll. The `memo` of
 * preact/compat would bring React's ways with events and attributes to the whole page.
 */
export const memo =
  <Props extends object>(View: FunctionComponent<Props>) =>
  (props: Props) =>
    useMemo(() => <View {...props} />, Object.entries(props).flat());
