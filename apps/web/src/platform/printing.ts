import { type Inputs, useLayoutEffect } from 'preact/hooks';

/** The browser's own Print does not wait for a page that is still being drawn. */
export function useBeforePrint(drawAll: () => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    addEventListener('beforeprint', drawAll);
    return () => removeEventListener('beforeprint', drawAll);
  }, inputs);
}
