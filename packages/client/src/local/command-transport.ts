import { createRequire } from 'node:module';
import type { Transport } from '@askuser/core';
import type { Destination } from './destination.ts';
import { provenSocketTransportOn } from './transports.ts';

/**
 * To `import` it, Node would scan each of the CommonJS files of `ws` for exports, which is a third of what a hook costs.
 * A bundler cannot follow this `require`, so the library's own transport does import it.
 */
export function provenSocketTransport(destination: Destination): Transport {
  return provenSocketTransportOn(createRequire(import.meta.url)('ws'), destination);
}
