import { useLayoutEffect, useRef } from 'preact/hooks';
import { boundsOf, distance, type Point } from '../../art/ink/curves.ts';

/** A touch that moves less than this many pixels is a tap. */
const TAP_PIXELS = 5;
/** One that stays longer than this is a resting hand. */
const TAP_MS = 600;
/** A touch this wide may be a hand, until it has gone further than its own width. */
const BROAD_PIXELS = 36;
/** No finger is this wide. */
const PALM_PIXELS = 80;
/** For this long before and after a pen is on the glass, a touch is the hand that holds it. */
const PEN_MS = 2000;

/** What is drawn on. Points are pixels of the window. */
export interface Paper {
  /** The stroke under way, or no points when there is none. */
  show(path: readonly Point[]): void;
  keep(path: readonly Point[]): void;
  /** The last stroke that was kept has turned out to be a smudge. */
  takeBack(): void;
}

interface Contact {
  readonly id: number;
  readonly isTouch: boolean;
  readonly since: number;
  readonly path: Point[];
  width: number;
}

const hasMoved = ({ path }: Contact): boolean => boundsOf(path).size >= TAP_PIXELS;

const mayBeHand = ({ isTouch, width, path }: Contact): boolean =>
  isTouch && width >= BROAD_PIXELS && boundsOf(path).size < width;

const isPalm = (contact: Contact): boolean => contact.width >= PALM_PIXELS && mayBeHand(contact);

/** Turns one finger, pen or mouse at a time into strokes, and leaves out the hand that rests beside it. */
export class Pen {
  readonly #paper: () => Paper;
  #contact: Contact | null = null;
  #penAt = -Infinity;
  #smudgeAt = -Infinity;

  constructor(paper: () => Paper) {
    this.#paper = paper;
  }

  /** Returns whether it follows this pointer. */
  down(event: PointerEvent): boolean {
    const { pointerId: id, pointerType, timeStamp: since, button } = event;
    if (button !== 0 || !this.#givesWayTo(event)) return false;
    if (pointerType === 'pen' && since - this.#smudgeAt < PEN_MS) this.#paper().takeBack();
    this.#smudgeAt = -Infinity;
    this.#contact = { id, isTouch: pointerType === 'touch', since, path: [], width: 0 };
    this.move(event);
    return true;
  }

  move(event: PointerEvent): void {
    if (event.pointerType === 'pen') this.#penAt = event.timeStamp;
    const contact = this.#contact;
    if (contact?.id !== event.pointerId) return;
    const { path } = contact;
    const between = event.getCoalescedEvents?.() ?? [];
    for (const { clientX: x, clientY: y } of between.length > 0 ? between : [event]) {
      const last = path.at(-1);
      if (!last || distance(last, { x, y }) >= 1) path.push({ x, y });
    }
    contact.width = Math.max(contact.width, event.width, event.height);
    this.#paper().show(isPalm(contact) ? [] : path);
  }

  up({ pointerId, timeStamp }: PointerEvent): void {
    const contact = this.#contact;
    if (contact?.id !== pointerId) return;
    const isResting = contact.isTouch && !hasMoved(contact) && timeStamp - contact.since > TAP_MS;
    const isKept = !isResting && !isPalm(contact);
    if (isKept && mayBeHand(contact)) this.#smudgeAt = timeStamp;
    this.#end(isKept);
  }

  /** The system cancels a touch that it takes for a palm. A pen's line is kept. */
  cancel({ pointerId }: PointerEvent): void {
    if (this.#contact?.id === pointerId) this.#end(!this.#contact.isTouch);
  }

  /** Keeps the stroke under way, as the pad or the page goes. */
  lift(): void {
    if (this.#contact) this.#end(hasMoved(this.#contact) && !mayBeHand(this.#contact));
  }

  #givesWayTo({ pointerType, timeStamp, width, height }: PointerEvent): boolean {
    const now = this.#contact;
    if (pointerType === 'pen') return !now || now.isTouch;
    if (pointerType === 'touch' && timeStamp - this.#penAt < PEN_MS) return false;
    if (!now) return true;
    return (
      now.isTouch && Math.max(width, height) < PALM_PIXELS && (!hasMoved(now) || mayBeHand(now))
    );
  }

  #end(isKept: boolean): void {
    const path = this.#contact?.path ?? [];
    this.#contact = null;
    if (isKept) this.#paper().keep(path);
    this.#paper().show([]);
  }
}

/** Draws on an element with whatever touches it, for as long as the component is shown. */
export function usePen(paper: Paper) {
  const ref = useRef<HTMLDivElement>(null);
  const latest = useRef(paper);
  latest.current = paper;
  useLayoutEffect(() => {
    const [element, pen, ended] = [
      ref.current,
      new Pen(() => latest.current),
      new AbortController(),
    ];
    if (!element) return;
    const options = { signal: ended.signal, passive: false };
    const down = (event: PointerEvent) =>
      pen.down(event) && element.setPointerCapture(event.pointerId);
    element.addEventListener('pointerdown', down, options);
    element.addEventListener('pointermove', (event) => pen.move(event), options);
    element.addEventListener('pointerup', (event) => pen.up(event), options);
    element.addEventListener('pointercancel', (event) => pen.cancel(event), options);
    // Otherwise an iPad takes a quick stroke of its pencil for handwriting, and swallows it.
    element.addEventListener('touchstart', (event) => event.preventDefault(), options);
    addEventListener('pagehide', () => pen.lift(), options);
    return () => {
      ended.abort();
      pen.lift();
    };
  }, []);
  return ref;
}
