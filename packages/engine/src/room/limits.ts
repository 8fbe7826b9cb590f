// Apart from the refusal that names it, which a page has its own words for.

export const MAX_NAME_GRAPHEMES = 24;
