import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels. `em` is the size of the element's text. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly em: number;
}

/** A ref for an element, and its size, which is null until it has one. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      setSize(width > 0 ? { width, height, em } : null);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
