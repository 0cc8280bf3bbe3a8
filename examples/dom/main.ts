import { fileURLToPath } from 'node:url';
import { startDemo } from '../shared/demo.ts';

await startDemo({ root: fileURLToPath(new URL('.', import.meta.url)), usualPort: 7420 });
