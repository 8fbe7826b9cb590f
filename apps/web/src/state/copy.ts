import { useEffect, useRef, useState } from 'preact/hooks';
import { copyText } from './clipboard.ts';

const COPIED_MS = 2500;

/** For a button that copies the paragraph `shown`. `copied` is true for a moment, or false if not. */
export function useCopy() {
  const shown = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(null), COPIED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = () => void (shown.current && copyText(shown.current).then(setCopied));
  return { shown, copied, copy };
}
