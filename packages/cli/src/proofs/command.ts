import type { Command } from 'commander';
import { count, dataDirFlag, duration } from '../flags.ts';
import type { VerifyFlags } from './verify.ts';

export function addProofs(program: Command): void {
  program
    .command('proof-key')
    .summary("print the public key of the server's proofs, and make one if need be")
    .description(
      'Print the public key that checks the proofs of approvals. If the server has no key, make one in the data folder, which it uses from its next start. ASKUSER_PROOF_KEY takes the place of that file.',
    )
    .addOption(dataDirFlag())
    .action(async (flags: { dataDir?: string }) => (await import('./proof-key.ts')).printProofKey(flags.dataDir));

  program
    .command('verify')
    .summary("check an approval's proof, with no server")
    .description('Exit with 0 only if the proof shows that people approved exactly this action, and print who did.')
    .argument('<proof>', 'the proof, or the JSON that "askuser approve" printed; or @FILE, or - for standard input')
    .requiredOption('--public-key <file>', 'what "askuser proof-key" printed: a file, or the JSON itself')
    .option('--action <name>', 'what you are about to do', 'approve')
    .option('--input <json>', 'all that you are about to do it with: a JSON object, or @FILE', '{}')
    .option('--tenant <name>', 'the tenant that it must be of')
    .option('--quorum <count>', 'how many people must have approved (default: 1)', count)
    .option('--max-age <duration>', 'how long ago it may have been approved, such as 1h', duration)
    .addHelpText(
      'after',
      `
Example:
  askuser verify @approval.json --public-key public.jwk --action deploy --input '{"env":"prod"}' && ./deploy

A proof can be shown any number of times, so act once for each id that this prints.
It exits with 8 for a proof that does not hold, and with 2 for bad flags.`,
    )
    .action(async (proof: string, flags: VerifyFlags) => (await import('./verify.ts')).verify(proof, flags));
}
