const PARENT_CHECK_MS = 250;

/**
 * Undoes the two side effects of being started by `npm run TASK`.
 * @param {string} task
 */
export function adaptToNpm(task) {
  const { INIT_CWD, npm_lifecycle_event } = process.env;
  // Under any other script, npm's variables are only inherited.
  if (npm_lifecycle_event !== task) return;
  // npm moves to the package's folder, but the user's paths start from where they were typed.
  if (INIT_CWD) process.chdir(INIT_CWD);
  stopWithParent();
}

/** npm passes SIGTERM only to its shell, and Debian's shell dies without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}
