import type { Page } from '@playwright/test';

export const PHONE = { width: 360, height: 640 };
export const SMALL_PHONE = { width: 320, height: 568 };
export const SIDEWAYS = { width: 640, height: 360 };
export const LAPTOP = { width: 1280, height: 720 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** As little room as a zoom of 200% leaves. */
export const ZOOMED = [SIDEWAYS, SMALL_PHONE];

export const LONGEST_NAME = 'W'.repeat(24);
export const NO_SCROLL = { x: 0, y: 0 };

/** How far the page can scroll, in pixels. */
export const overflowOf = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
