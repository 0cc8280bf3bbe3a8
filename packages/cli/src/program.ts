// Each folder's `command.ts` holds only flags and help, and loads the rest when it runs, so that every command starts fast.

import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAnswer } from './answer/command.ts';
import { addApprove } from './approve/command.ts';
import { addAsk } from './ask/command.ts';
import { addAudit } from './audit/command.ts';
import { addAway } from './away/command.ts';
import { isTurnedOn } from './channels/switches.ts';
import { addDevices, addRevoke, addSignIn } from './devices/command.ts';
import { addErase } from './erase/command.ts';
import { adviceOn, messageOf, UsageError, WakeUp } from './failure.ts';
import { refuseHelpInPlaceOfAsking } from './help-guard.ts';
import { addHook } from './hook/command.ts';
import { addLists } from './lists/command.ts';
import { addMcp } from './mcp/command.ts';
import { addNotify } from './notify/command.ts';
import { addProofs } from './proofs/command.ts';
import { addChannels } from './serve/channels/command.ts';
import { addBackground, addServe } from './serve/command.ts';
import { addSetup } from './setup/command.ts';
import { addTask } from './task/command.ts';
import { addToken } from './token/command.ts';
import { addWork } from './work/command.ts';

export function createProgram(): Command {
  const program = new Command('askuser')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ outputError() {} })
    .exitOverride()
    .addHelpText(
      'after',
      `
To try it, run these in three terminals:
  askuser serve
  askuser ask "Deploy?" --option yes=Yes --option no=No
  askuser answer`,
    );
  addServe(program);
  addBackground(program);
  addSignIn(program);
  addDevices(program);
  addRevoke(program);
  addAsk(program);
  addApprove(program);
  addNotify(program);
  addAnswer(program);
  addLists(program);
  addAudit(program);
  addErase(program);
  addProofs(program);
  addTask(program);
  addWork(program);
  addMcp(program);
  addHook(program);
  addSetup(program);
  addAway(program);
  addChannels(program);
  addToken(program);
  return program;
}

export async function runProgram(argv: string[]): Promise<void> {
  // `ASKUSER_URL=` is how compose files and CI leave a variable out.
  for (const [name, value] of Object.entries(process.env)) {
    if (name.startsWith('ASKUSER_') && value === '') delete process.env[name];
  }
  // Commander takes a variable that is set at all for a yes.
  for (const name of ['ASKUSER_NO_CHANNELS', 'ASKUSER_TRUST_LOCAL_CALLERS', 'ASKUSER_HIDE_LINK'])
    if (!isTurnedOn(process.env[name])) delete process.env[name];

  const program = createProgram();
  refuseHelpInPlaceOfAsking(program, argv.slice(2));

  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    const failure = error instanceof CommanderError ? new UsageError(complaintOf(error)) : error;
    // Hosts take a hook's exit code 2 for a denial, which nobody made. An error with no code exits with 1.
    throw argv[2] === 'hook' && !(error instanceof WakeUp)
      ? new Error(messageOf(failure) + adviceOn(failure))
      : failure;
  }
}

function complaintOf({ code, message }: CommanderError): string {
  if (code === 'commander.help') return 'Give one of these commands.';
  // A misspelled `--token=…` must not be repeated with its value.
  return message.replace(/^error: /, '').replace(/^(unknown option '[^=']*)=.*'/s, "$1'");
}
