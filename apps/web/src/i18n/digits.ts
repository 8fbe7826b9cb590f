/** What was typed, trimmed, with the digits of a wide, Arabic or Persian keyboard as 0 to 9. */
export const plainDigits = (typed: string): string =>
  typed
    .normalize('NFKC')
    .trim()
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
