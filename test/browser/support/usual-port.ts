// The DOM example with a usual port of the test's choosing, so that no test binds a fixed one.
import { startDemo } from '../../../examples/shared/demo.ts';

await startDemo({ root: 'examples/dom', usualPort: Number(process.env.USUAL_PORT) });
