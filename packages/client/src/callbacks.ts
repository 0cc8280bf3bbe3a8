/** A caller's listener that throws must not break the client, the other listeners, or the process. */
export function callSafely<T>(listener: (value: T) => unknown, value: T): void {
  const report = (error: unknown): void => console.error('askuser: a listener failed:', error);
  try {
    const result = listener(value);
    if (result instanceof Promise) result.catch(report);
  } catch (error) {
    report(error);
  }
}

const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

/** Returns a function that stops listening. Waits share one real listener, because Node warns of a leak at eleven. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => {};
  const listeners = abortListeners.get(signal) ?? new Set();
  abortListeners.set(signal, listeners.add(listener));
  signal.addEventListener('abort', tellListeners);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) signal.removeEventListener('abort', tellListeners);
  };
}

function tellListeners(this: AbortSignal): void {
  for (const listener of [...(abortListeners.get(this) ?? [])]) listener();
}
