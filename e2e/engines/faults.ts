// These run in the page. WebKit's driver reports no errors and can add no script before a page's own,
// so there a page is watched only from when it has loaded.

/** Keeps script errors and policy violations where they outlast the error boundary's reload. */
export function watchForFaults() {
  const keep = (fault: unknown) => {
    sessionStorage.faults = JSON.stringify([
      ...JSON.parse(sessionStorage.faults ?? '[]'),
      String(fault),
    ]);
  };
  addEventListener('error', ({ message, filename }) => keep(`${message} in ${filename}`));
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI, violatedDirective }) =>
    keep(`${blockedURI} violates ${violatedDirective}`),
  );
  // The error boundary logs what it catches.
  console.error = keep;
}

export function takeFaults(): string[] {
  const faults = JSON.parse(sessionStorage.faults ?? '[]');
  sessionStorage.removeItem('faults');
  return faults;
}
