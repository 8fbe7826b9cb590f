/** A port, file or service that cannot be used, worded in one line for whoever runs the program. */
export class SetupError extends Error {}

/** Another server has the data folder. */
export class FolderInUse extends SetupError {}

/** The system's own word for a failure, without the path that the caller names anyway. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^E[A-Z]+: ([^,]+),.*/s, '$1').replace(/\s+/g, ' ');
}

export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;
