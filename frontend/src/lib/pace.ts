/** In milliseconds. Between these, work rests for ten times as long as it took. */
const rest = { min: 1000, max: 5000 };

/**
 * Returns a way to ask for some work as often as one likes. It starts at once if it is rested,
 * and otherwise once more after the rest, so the last request is never lost.
 */
export function paced(work: () => Promise<unknown>): () => void {
  let busy = false;
  let wanted = false;

  async function run() {
    busy = true;
    while (wanted) {
      wanted = false;
      const began = Date.now();
      await Promise.allSettled([work()]); // the next request is its next try
      const pause = Math.min(Math.max(10 * (Date.now() - began), rest.min), rest.max);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    busy = false;
  }

  return () => {
    wanted = true;
    if (!busy) void run();
  };
}

/** Returns a reader that drops any result which a later call has overtaken. */
export function latest<T>(read: () => Promise<T>, keep: (value: T) => void): () => Promise<void> {
  let [calls, kept] = [0, 0];
  return async () => {
    const call = ++calls;
    const value = await read();
    if (call < kept) return;
    kept = call;
    keep(value);
  };
}
