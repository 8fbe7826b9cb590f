/** The numbers of a drive's games, shared evenly between as few sheets as hold `most` each. */
export function gamesBySheet(games: number, most: number): number[][] {
  const sheets = Math.ceil(games / most);
  const each = Math.ceil(games / sheets);
  const numbers = Array.from({ length: games }, (_, index) => index + 1);
  return Array.from({ length: sheets }, (_, at) => numbers.slice(at * each, (at + 1) * each));
}
