export const watch = {
  title: (code: string) => `Watching ${code}`,
  scan: 'Scan to play',
  scanToWatch: 'Scan to follow along',
};
