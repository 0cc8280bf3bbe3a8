import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { newDevice } from '../cli/device.ts';
import { sandbox } from '../cli/support.ts';

export const MINUTE = 60_000;
export const DAY = 86_400_000;
export const approve = ['approve', 'Deploy?', '--action', 'deploy'];

const onLaterClock = { NODE_OPTIONS: `--import=${new URL('../cli/later.mjs', import.meta.url).href}` };

/** The real `askuser serve`, and its owner, who has signed one browser in. */
export async function signedIn(args = [], { env } = {}) {
  const box = await sandbox();
  let serving = await box.serve(args, { env: { ...onLaterClock, ...env } });
  const device = await newDevice(box);
  const owner = box.user({ token: device.token });
  const seen = new Set();
  return {
    box,
    device,
    owner,
    status: async () => JSON.parse((await box.run(['status', '--json'])).stdout),
    async restart(again = [], options = {}) {
      await serving.stop();
      serving = await box.serve(again, options);
      return serving;
    },
    stop: (signal) => serving.stop(signal),
    /** The next question from the server itself. */
    async ownQuestion(client = owner) {
      const next = () => client.getState().pending.find(({ id, agent }) => agent === 'askuser' && !seen.has(id));
      await expect.poll(next).toBeDefined();
      const question = next();
      seen.add(question.id);
      return question;
    },
    async passTime(ms) {
      const path = box.write('later', String(ms));
      serving.child.kill('SIGUSR2');
      await expect.poll(() => existsSync(path)).toBe(false);
    },
  };
}

/** The status of a REST call that answers this question. */
export async function tryToApprove({ url }, id, token = undefined) {
  const headers = {
    'content-type': 'application/json',
    connection: 'close',
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const init = { method: 'POST', headers, body: JSON.stringify({ approved: true }) };
  return (await fetch(`${url}/v1/questions/${id}/respond`, init)).status;
}
