export const picture = {
  save: 'Save picture',
  slogan: 'Roll the die. Draw your beetle. Play together.',
  failed: 'The picture could not be made. Check the connection and try again.',
  fileName: (name: string) => (name ? `beetle-${name}.png` : 'beetle.png'),
};
