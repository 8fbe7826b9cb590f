/** The next game's button appears where Roll was, and a late tap must not sweep the result away. */
export const APPLAUSE_MS = 1200;
