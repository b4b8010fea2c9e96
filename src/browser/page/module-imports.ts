// An `import()` of a module that has been loaded makes no request, cannot be wrapped, and takes several tasks. A router
// hydrates and changes pages by a chain of them.

/**
 * A page that always has a task ready never runs one of background priority. The wait is made of several timers, so
 * that one long task, such as a large module's, uses up only one.
 */
const TIMERS = 5;
const TIMER_MS = 20;

const postTask = scheduler.postTask.bind(scheduler);
const { setTimeout: realTimeout, clearTimeout: clearRealTimeout } = window;
const checked = new WeakSet<HTMLScriptElement>();
let hasModules = false;

export function usesModules(): boolean {
  for (const script of hasModules ? [] : document.scripts) {
    if (checked.has(script)) continue;
    // The parser may still be adding to its text.
    if (document.readyState !== 'loading') checked.add(script);
    hasModules ||= script.type === 'module' || script.text.includes('import(');
  }
  return hasModules;
}

/** Lets every task run that is ready, and those that they queue. */
export function importsRun(): Promise<void> {
  return new Promise((resolve) => {
    let timeout: number | undefined;
    const wait = (left: number): void => {
      if (left) timeout = realTimeout(() => wait(left - 1), TIMER_MS);
      else resolve();
    };
    wait(TIMERS);
    const finish = (): void => {
      clearRealTimeout(timeout);
      resolve();
    };
    void postTask(finish, { priority: 'background' });
  });
}
