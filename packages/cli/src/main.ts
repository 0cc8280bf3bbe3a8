import { reportFailure } from './failure.ts';
import { flushOutput, ignoreClosedPipes } from './output.ts';
import { runProgram } from './program.ts';

ignoreClosedPipes();
// Node exits by itself if nothing is left to wait for. That must never look like an approval.
process.once('beforeExit', () => process.exit(1));
runProgram(process.argv)
  .then(() => 0, reportFailure)
  .then(async (exitCode) => {
    await flushOutput();
    // The command has closed what it opened, but an open standard input would still keep the process alive.
    process.exit(exitCode);
  });
