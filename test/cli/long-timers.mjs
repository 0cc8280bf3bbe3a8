// Loaded into the command, so that a test need not wait: SIGUSR2 fires its timers of 40 to 45 seconds, and no others.
const { setTimeout, clearTimeout } = globalThis;
const callbacks = new Map();

globalThis.setTimeout = (callback, ms, ...args) => {
  const timer = setTimeout(callback, ms, ...args);
  if (ms >= 40_000 && ms <= 45_000) callbacks.set(timer, () => callback(...args));
  return timer;
};

globalThis.clearTimeout = (timer) => {
  callbacks.delete(timer);
  clearTimeout(timer);
};

process.on('SIGUSR2', () => {
  for (const [timer, callback] of callbacks) {
    globalThis.clearTimeout(timer);
    callback();
  }
});
