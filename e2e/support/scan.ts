import type { Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';

/** What a camera would read from the QR code as it is painted. */
export async function scan(within: Page | Locator) {
  const code = within.getByRole('img', { name: 'QR code' });
  const png = await code.screenshot();
  const { pixels, width, height } = await code.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas?.drawImage(image, 0, 0);
      return { pixels: canvas?.getImageData(0, 0, width, height).data ?? [], width, height };
    },
    [...png],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
