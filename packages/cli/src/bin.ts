#!/usr/bin/env node
// A host waits for a hook in every turn, and mostly it has nothing to do. Then nothing more than this is loaded.
import { runQuickHook } from './hook/quick.ts';

if (await runQuickHook(process.argv.slice(2))) process.exit(0);
await import('./main.ts');
