import { expect, onTestFinished, vi } from 'vitest';

/** Fails if a server logs anything but the outages and the full quotas that the simulation causes. */
export async function withNoErrorLogged(simulation) {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await simulation();
  expect(
    log.mock.calls.filter((words) => !words.some((word) => ['unavailable', 'quota_exceeded'].includes(word?.code))),
  ).toEqual([]);
}
