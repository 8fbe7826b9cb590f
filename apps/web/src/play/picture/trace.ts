import { type ComponentChild, render } from 'preact';

export type Pen = CanvasRenderingContext2D;

/** Lays art out beyond the edge of the page for as long as `use` needs to read its styles. */
export function offstage(art: ComponentChild, use: (svg: SVGSVGElement) => void): void {
  const stage = document.createElement('div');
  // A keepsake is on light paper whatever the theme.
  stage.style.cssText =
    '--limb: #33261f; position: fixed; top: 0; left: -500px; width: 412px; visibility: hidden';
  document.body.append(stage);
  try {
    render(art, stage);
    const svg = stage.querySelector('svg');
    svg?.style.setProperty('--player-ink', 'var(--player-ink-light)');
    svg?.style.setProperty('--player-tint', 'var(--player-tint-light)');
    if (svg) use(svg);
  } finally {
    render(null, stage);
    stage.remove();
  }
}

/** Copies an SVG's paths and text into a square. As an image it would lose the page's stylesheet. */
export function trace(pen: Pen, svg: SVGSVGElement, x: number, y: number, size: number): void {
  const box = svg.getBoundingClientRect();
  for (const shape of svg.querySelectorAll<SVGPathElement | SVGTextElement>('path, text')) {
    const place = shape.getScreenCTM();
    if (!place) continue;
    pen.save();
    pen.translate(x, y);
    pen.scale(size / box.width, size / box.width);
    pen.transform(place.a, place.b, place.c, place.d, place.e - box.x, place.f - box.y);
    if (shape instanceof SVGTextElement) write(pen, shape);
    else paint(pen, new Path2D(shape.getAttribute('d') ?? ''), getComputedStyle(shape));
    pen.restore();
  }
}

/** One line, centred on its place. */
function write(pen: Pen, text: SVGTextElement): void {
  const { fill, fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  pen.fillStyle = fill;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.fillText(`\u2068${text.textContent}\u2069`, 0, Number(text.getAttribute('y')));
}

function paint(pen: Pen, shape: Path2D, style: CSSStyleDeclaration): void {
  if (style.fill !== 'none') {
    pen.globalAlpha = Number(style.opacity) * Number(style.fillOpacity);
    pen.fillStyle = style.fill;
    pen.fill(shape);
  }
  if (style.stroke !== 'none') {
    pen.globalAlpha = Number(style.opacity) * Number(style.strokeOpacity);
    pen.strokeStyle = style.stroke;
    pen.lineWidth = Number.parseFloat(style.strokeWidth);
    // The outline of a missing part.
    if (style.strokeDasharray !== 'none') pen.setLineDash([1.5, 3.5]);
    pen.stroke(shape);
  }
}
