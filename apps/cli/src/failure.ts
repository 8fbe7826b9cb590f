export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** Ends the program with one line on stderr. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}
