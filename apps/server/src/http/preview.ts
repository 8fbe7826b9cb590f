import type { Request } from 'express';
import type { OriginOptions } from '../guards/origin.ts';
import { type Blurb, PRODUCT } from './blurbs.ts';

export const PREVIEW_PICTURE = 'preview.jpg';

const MARKER = '<!-- link preview -->';
const PICTURE_ALT = 'Five smiling beetles and two dice on a paper score card';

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

/** The page, with the Open Graph and Twitter tags of its blurb. */
export function withPreview(
  html: string,
  { title, description }: Blurb,
  request: Request,
  origins: OriginOptions,
): string {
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

/** Whose server this is, for the home page to say. */
export interface Owner {
  readonly siteName?: string | undefined;
  /** An http or https address. */
  readonly noticeUrl?: string | undefined;
}

/** They go in the page itself: if they came later, its buttons would move under a finger. */
export function withOwner(html: string, { siteName, noticeUrl }: Owner): string {
  const tags = Object.entries({ 'site-name': siteName, 'notice-url': noticeUrl }).map(
    ([name, text]) => (text ? `<meta name="${name}" content="${escaped(text)}">` : ''),
  );
  return html.replace(MARKER, () => tags.join('') + MARKER);
}
