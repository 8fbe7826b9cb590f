// An own creature's picture of a part goes wherever its rules go, so it is kept as short text: strokes
// joined by full stops. Each is a digit for its colour, width and fill, then two for each x and y.

/** The base of those digits. */
export const PICTURE_BASE = 32;
/** Six of these fit in one message, beside the labels. */
export const MAX_PICTURE_LENGTH = 600;

/** 0 to 1000. */
const COORDINATE = '(?:[0-9a-u][0-9a-v]|v[0-8])';
const STROKE = new RegExp(`^[0-9ab][0-2][0-2](?:${COORDINATE}{2})+$`);

export const isPicture = (value: unknown): value is string =>
  typeof value === 'string' &&
  value.length <= MAX_PICTURE_LENGTH &&
  value.split('.').every((stroke) => STROKE.test(stroke));
