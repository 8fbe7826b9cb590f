import type { Locator, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { qrCode } from './locators.ts';

/** Decodes a picture: its size, and the share of its pixels that have each of the given colours. */
export const examine = (page: Page, bytes: Buffer, colours: Record<string, number> = {}) =>
  page.evaluate(
    async ([base64, wanted]) => {
      const blob = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const picture = await createImageBitmap(blob);
      const { width, height } = picture;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      const pixels = new DataView(pen.getImageData(0, 0, width, height).data.buffer);
      const shareOf = (colour) => {
        let count = 0;
        for (let at = 0; at < pixels.byteLength; at += 4) {
          if (pixels.getUint32(at) >>> 8 === colour) count++;
        }
        return count / (width * height);
      };
      const shares = Object.entries(wanted).map(([name, colour]) => [name, shareOf(colour)]);
      return { width, height, ...Object.fromEntries(shares) };
    },
    [bytes.toString('base64'), colours],
  );

/** What a camera would read from the QR code as it is painted. */
export async function scan(within: Page | Locator) {
  const png = await qrCode(within).screenshot();
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** How many sheets the page prints on. */
export const pagesOf = async (page: Page, format: string, landscape = false) =>
  (await page.pdf({ format, landscape })).toString('latin1').match(/\/Type \/Page\b/g).length;
