// How `serve` and `status` tell who can answer.
import type { AccessMode, DeviceInfo } from '@askuser/core';

export const whoAnswers: Record<AccessMode, string> = {
  devices: 'programs of this account ask, and only devices that have signed in answer',
  tokens: 'with a token; "askuser token" makes them',
  open: 'any process on this machine can ask and answer',
};

export function heldBackLines({ heldBack, isAsking }: { heldBack: string[]; isAsking: boolean }): string[] {
  if (heldBack.length === 0) return [];
  const state = isAsking
    ? 'this waits for an approval, in the inbox or a paired chat:'
    : 'not approved; each start asks again, until "askuser up --reset" or "askuser channels forget" drops it:';
  return [state, ...heldBack];
}

export function withDates(device: DeviceInfo): object {
  return { ...device, createdAt: new Date(device.createdAt), lastUsedAt: new Date(device.lastUsedAt) };
}
