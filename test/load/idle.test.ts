import { memoryStore } from 'askuser/server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createLocalServer } from '../support/server.ts';

it('an idle server looks for the messages of each topic once in a poll', async () => {
  const store = memoryStore();
  const [poll, takeMessages] = [vi.spyOn(store, 'poll'), vi.spyOn(store, 'takeMessages')];
  const server = createLocalServer({ store, limits: { pollMs: 10 } });
  onTestFinished(() => server.close());
  await server.stats();
  await expect.poll(() => poll.mock.calls.length).toBeGreaterThan(10);

  const topics = new Set(takeMessages.mock.calls.map(([{ topic }]) => topic));
  expect(topics.size).toBeGreaterThan(0);
  expect(takeMessages.mock.calls.length).toBeLessThanOrEqual(topics.size * (poll.mock.calls.length + 1));
});
