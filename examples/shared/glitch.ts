// The scenario in which both sides talk: asking back, an image, an assumption and a notice.
import { type Stage, unlessSkipped } from './stage.ts';

const fixes = [
  { id: 'roll-back', label: 'Roll back the style sheet', description: 'Takes a minute, and is easy to undo' },
  { id: 'patch', label: 'Patch it', description: 'Needs a review, so about an hour' },
] as const;

export async function fixGlitch({ ask, notify, questions, say }: Stage): Promise<void> {
  say('A customer says that the checkout looks broken. I cannot see it myself.');
  const report = await unlessSkipped(
    ask(
      {
        type: 'text',
        question: 'What does the checkout look like for you?',
        context: 'Paste a screenshot if you can. Any image will do here.',
        allowFiles: true,
      },
      // A model would answer what the person wrote. This script has one thing to say.
      { onMessage: () => 'It renders fine in my headless browser, so I need to see it on a real screen.' },
    ),
  );
  if (!report) return say('You skipped it, so I have asked the customer instead.');
  if (report.text) say(`You wrote: “${report.text}”`);
  for (const { name, mediaType, bytes } of report.files ?? []) say(`I got ${name}: ${mediaType}, ${bytes} bytes.`);

  const fix = await unlessSkipped(
    ask(
      { type: 'choice', question: 'How should I fix it?', multiple: false, options: fixes },
      {
        assume: { selected: ['roll-back'] },
        timeoutMs: 90_000,
        onMessage: () => 'Only the style sheet changed since it last worked, so a rollback loses nothing else.',
      },
    ),
  );
  if (!fix) return say('You skipped the fix, so I changed nothing.');
  const done = fix.selected[0] === 'patch' ? 'patched it' : 'rolled the style sheet back';
  say(fix.assumed ? `Nobody answered, so as I had said, I ${done}.` : `As you chose, I ${done}.`);

  const notice = await notify({ text: 'The checkout is fixed. What next?', context: `I ${done}.`, reply: true });
  const reply = await unlessSkipped(questions.wait(notice));
  say(reply ? `Next on my list: “${reply.text}”` : 'You dismissed my notice, so that is all.');
}
