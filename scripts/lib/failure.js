/** A problem the user can fix. It is shown as its message alone, with no stack trace. */
export class Failure extends Error {}
