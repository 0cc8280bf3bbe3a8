import { expect, onTestFinished, vi } from 'vitest';

/** Fails if a server logs anything but the outages that the simulation causes. */
export async function withNoErrorLogged(simulation) {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await simulation();
  expect(log.mock.calls.filter((words) => !words.some((word) => word?.code === 'unavailable'))).toEqual([]);
}
