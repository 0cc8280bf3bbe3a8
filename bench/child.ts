import { actions } from './actions.ts';

// A failure is left to crash this process, which fails the whole run.
process.on('message', async ({ action, args }: { action: keyof typeof actions; args: unknown[] }) => {
  process.send?.({ result: await (actions[action] as (...args: unknown[]) => Promise<unknown>)(...args) });
});
process.on('disconnect', () => process.exit());
