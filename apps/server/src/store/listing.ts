/** A room's place in the list: by the store's date of its last commit, and then by its code. */
export type Place = readonly [date: number, code: string];

/** Before every room. */
export const TOP: Place = [2 ** 53, ''];

export interface Listing {
  /** Up to `count` places that follow `after`, newest first. Its cost does not grow with the store. */
  newest(after: Place, count: number): Promise<Place[]>;
}

export const newestFirst = ([date, code]: Place, [otherDate, otherCode]: Place): number =>
  otherDate - date || Number(code < otherCode) - Number(code > otherCode);
