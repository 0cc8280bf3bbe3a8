import { vi } from 'vitest';

/** The adapter, loaded afresh against this version of the SDK. */
async function loadWith(importSdk) {
  vi.resetModules();
  const sdk = await importSdk();
  vi.doMock('ai', () => sdk);
  return { sdk, adapter: await import('askuser/tools/ai-sdk') };
}

export const aiSdks = [
  { name: 'AI SDK 6', runsHere: true, load: () => loadWith(() => vi.importActual('ai')) },
  // It needs Node 22. CI also runs the tests on Node 26.
  {
    name: 'AI SDK 7',
    runsHere: Number.parseInt(process.versions.node, 10) >= 22,
    load: () => loadWith(() => import('ai-7')),
  },
];
