import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { By, error, type WebDriver, type WebElement } from 'selenium-webdriver';
import type { Launch } from './driver.ts';
import { takeFaults, watchForFaults } from './faults.ts';

export const button = (name: string) => By.xpath(`//button[normalize-space()="${name}"]`);
export const field = (label: string) => By.xpath(`//input[@id=//label[.="${label}"]/@for]`);

/**
 * Begins a step again if the page removed its element under it. WebKit's driver says so even of a
 * search, as it finds the elements and makes their handles in two goes.
 */
async function afresh<Result>(step: () => Promise<Result>) {
  for (;;) {
    try {
      return await step();
    } catch (thrown) {
      if (!(thrown instanceof error.StaleElementReferenceError)) throw thrown;
    }
  }
}

/** One browser, with storage of its own. Whatever it is asked to act on, it first waits for. */
export class Device {
  readonly driver: WebDriver;
  readonly #report: Launch['report'];
  #isWatched = false;

  constructor(driver: WebDriver, report: Launch['report']) {
    this.driver = driver;
    this.#report = report;
  }

  open(url: string) {
    return this.#navigate(() => this.driver.get(url));
  }

  reload() {
    return this.#navigate(() => this.driver.navigate().refresh());
  }

  async #navigate(go: () => Promise<void>) {
    await this.reportFaults();
    await go();
    await this.evaluate(watchForFaults);
    this.#isWatched = true;
  }

  async reportFaults() {
    if (this.#isWatched) (await this.evaluate(takeFaults)).forEach(this.#report);
  }

  async screenshot(file: string) {
    await writeFile(file, await this.driver.takeScreenshot(), 'base64');
  }

  /** Runs a function in the page, and waits for its promise if it gives one. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  async count(locator: By) {
    return (await afresh(() => this.driver.findElements(locator))).length;
  }

  /** The first match that is shown and enabled, if there is one now. */
  async #usable(locator: By) {
    for (const element of await this.driver.findElements(locator)) {
      if ((await element.isDisplayed()) && (await element.isEnabled())) return element;
    }
  }

  async find(locator: By) {
    let found: WebElement | undefined;
    const look = async () => {
      found = await afresh(() => this.#usable(locator));
      return found;
    };
    await expect.poll(look, { message: `Waiting for ${locator}`, intervals: [50] }).toBeTruthy();
    return found;
  }

  press(name: string) {
    return afresh(async () => (await this.find(button(name))).click());
  }

  type(label: string, text: string) {
    return afresh(async () => (await this.find(field(label))).sendKeys(text));
  }

  /** Drags the mouse through points, given as shares of an element's shorter side from its middle. */
  async stroke(locator: By, points: number[][]) {
    const origin = await this.find(locator);
    const { width, height } = await origin.getRect();
    const side = Math.min(width, height);
    const [first, ...rest] = points.map(([x, y]) => ({
      origin,
      x: Math.round(x * side),
      y: Math.round(y * side),
      duration: 0,
    }));
    const actions = this.driver.actions({ async: true }).move(first).press();
    for (const point of rest) actions.move(point);
    await actions.release().perform();
  }
}
