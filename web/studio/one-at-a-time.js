// @ts-check
// Keeps slow work, such as a request, from overlapping with itself.

/**
 * Return a function that starts the work. Calls that come while the work runs make it run once
 * more afterward, and `isOvertaken` tells the running work that this will happen.
 * @param {(isOvertaken: () => boolean) => Promise<unknown>} work
 * @returns {() => Promise<void>} Its promise resolves when no more runs are wanted.
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isRunWanted = false;

  async function runWhileWanted() {
    try {
      while (isRunWanted) {
        isRunWanted = false;
        await work(() => isRunWanted);
      }
    } finally {
      running = null;
    }
  }

  return () => {
    isRunWanted = true;
    running ??= runWhileWanted();
    return running;
  };
}
