/** An SVG's class and role: a picture with a label is announced, and one without is decoration. */
export function pictureProps(classes: readonly (string | false | undefined)[], label?: string) {
  const role = label
    ? ({ role: 'img', 'aria-label': label } as const)
    : ({ 'aria-hidden': true } as const);
  return { class: classes.filter(Boolean).join(' '), ...role };
}
