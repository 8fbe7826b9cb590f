import { readCode } from '@beetle/protocol';
import type { Request } from 'express';
import type { OriginOptions } from '../guards/origin.ts';

export const PREVIEW_PICTURE = 'preview.jpg';

const MARKER = '<!-- link preview -->';
const PRODUCT = 'Beetle Drive';
const PICTURE_ALT = 'Five smiling beetles and two dice on a paper score card';

interface Blurb {
  readonly title: string;
  readonly description: string;
}

const HOME: Blurb = {
  title: PRODUCT,
  description: 'Roll a die and race to draw a beetle. Open the link, type a name and play.',
};
const DICE: Blurb = {
  title: `Dice · ${PRODUCT}`,
  description: 'Throw up to nine dice, for any board game.',
};
const CARDS: Blurb = {
  title: `Score cards · ${PRODUCT}`,
  description: 'Print blank cards, and play with a pencil and a die.',
};
const LAB: Blurb = {
  title: `The lab · ${PRODUCT}`,
  description: 'Play one game or a million, and see chance settle on the exact odds.',
};
const invitation = (code: string): Blurb => ({
  title: `Come and play in room ${code}`,
  description: `You are invited to ${PRODUCT}. Open the link and type your name: no app, no account.`,
});
const spectacle = (code: string): Blurb => ({
  title: `Watch room ${code}`,
  description: `Follow every roll of this ${PRODUCT} game as it happens.`,
});
const results = (code: string): Blurb => ({
  title: `Results of room ${code}`,
  description: `The ranking and every score of this ${PRODUCT}, ready to print.`,
});
const replay = (code: string): Blurb => ({
  title: `A replay from room ${code}`,
  description: `See this ${PRODUCT} game again, roll by roll.`,
});

/** From the address alone: a preview must not load a room, or tell a guesser that one exists. */
function blurbFor({ params, path }: Request): Blurb {
  const code = typeof params.code === 'string' ? readCode(params.code) : null;
  if (code && params.game) return replay(code);
  if (code && /\/results\/?$/i.test(path)) return results(code);
  if (code) return /\/watch\/?$/i.test(path) ? spectacle(code) : invitation(code);
  if (/^\/cards\/?$/i.test(path)) return CARDS;
  if (/^\/lab\/?$/i.test(path)) return LAB;
  return /^\/dice\/?$/i.test(path) ? DICE : HOME;
}

/** The picture's absolute address, which chat apps insist on. Null if the request names no host. */
function pictureFor(request: Request, { publicUrl, trustProxy }: OriginOptions): string | null {
  const forwarded = (name: string) =>
    trustProxy > 0 ? request.get(`x-forwarded-${name}`)?.split(',')[0]?.trim() : undefined;
  const scheme = forwarded('proto') === 'https' ? 'https' : 'http';
  const own = `${scheme}://${forwarded('host') ?? request.get('host') ?? ''}`;
  const base = publicUrl ?? (URL.canParse(own) ? new URL(own).origin : null);
  return base && new URL(PREVIEW_PICTURE, base).href;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const pictureTags = (url: string) => ({
  'og:image': url,
  'og:image:width': '1200',
  'og:image:height': '630',
  'og:image:alt': PICTURE_ALT,
});

/** The page, with the Open Graph and Twitter tags that suit the address it was asked for at. */
export function withPreview(html: string, request: Request, origins: OriginOptions): string {
  const { title, description } = blurbFor(request);
  const picture = pictureFor(request, origins);
  const tags = Object.entries({
    'og:type': 'website',
    'og:site_name': PRODUCT,
    'og:title': title,
    'og:description': description,
    ...(picture && pictureTags(picture)),
  }).map(([property, text]) => `<meta property="${property}" content="${escaped(text)}">`);
  // Twitter takes the rest from Open Graph.
  tags.push('<meta name="twitter:card" content="summary_large_image">');
  return html.replace(MARKER, () => tags.join('\n    '));
}
