import { download } from '../../platform/download.ts';
import { drawCard, type Keepsake } from './card.ts';
import { drawSheet, type Sheet } from './sheet.ts';

const UNSAFE_IN_FILE_NAMES = /[^\p{L}\p{M}\p{N}]+/gu;
const LONGEST_STEM = 40;

export const saveBeetle = async (keepsake: Keepsake): Promise<void> =>
  offer(await drawCard(keepsake), stemOf(keepsake.name));

export const saveSheet = async (sheet: Sheet, name: string): Promise<void> =>
  offer(await drawSheet(sheet), stemOf(name.toLowerCase()));

/** Offers a picture through the share sheet, or as a download where there is none. */
async function offer(canvas: HTMLCanvasElement, stem: string): Promise<void> {
  const png = await encode(canvas);
  const file = new File([png], stem ? `beetle-${stem}.png` : 'beetle.png', { type: png.type });
  if (!(await share(file))) download(file.name, file.type, file);
}

const stemOf = (name: string): string =>
  [...name.replace(UNSAFE_IN_FILE_NAMES, ' ').trim().replaceAll(' ', '-')]
    .slice(0, LONGEST_STEM)
    .join('');

const encode = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture.'))));
  });

/** Whether the share sheet appeared. Closing it is an answer too, and is not overruled. */
async function share(file: File): Promise<boolean> {
  if (!navigator.canShare?.({ files: [file] })) return false;
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
