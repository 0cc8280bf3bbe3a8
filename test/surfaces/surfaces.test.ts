// The reader is the user `default`. Every response is made by another client, so each surface has to tell of it.
import { expect, it } from 'vitest';
import { useChromium } from '../browser/support/browser.ts';
import { describeWithChromium } from '../support/chromium.ts';
import { startSurfaces } from './surfaces.ts';

const input = { command: 'deploy' };
const team = { users: ['default', 'fay', 'fred'], quorum: 2 };
const yes = { approved: true };
const decide = ['approve', 'deny', 'skip'];

/** A step is who responds and how, and then what is open to the reader and what they must be shown. */
const cases = [
  { title: 'A choice', acts: ['answer', 'skip'], steps: [['default', { selected: ['eu'] }]], ending: 'answered' },
  { title: 'A choice to pass over', acts: ['answer', 'skip'], steps: [['default', 'skip']], ending: 'skipped' },
  {
    title: 'A choice left waiting',
    timeoutMs: 10_000,
    acts: ['answer', 'skip'],
    steps: [['clock']],
    ending: 'expired',
  },
  { title: 'An action taken back', input, acts: decide, steps: [['agent']], ending: 'cancelled' },
  {
    title: 'An action with more to offer',
    input,
    editable: ['command'],
    remember: 'Any deployment',
    acts: ['approve', 'edit', 'grant', 'deny', 'skip'],
    steps: [['default', yes]],
    ending: 'approved',
  },
  {
    title: 'A command that is not what it seems',
    input: { command: 'deploy \\ \n--dry-run <<EOF\nEOF \nls' },
    acts: decide,
    shows: /deploy \\⟨U\+0020⟩.*EOF⟨U\+0020⟩/s,
    steps: [['default', { approved: false }]],
    ending: 'denied',
  },
  {
    title: 'A quorum with a condition',
    input,
    ...team,
    remember: 'Any deployment',
    acts: decide,
    steps: [
      ['fay', { ...yes, text: 'only after the backup' }, decide],
      ['fred', { ...yes, text: 'fine' }],
    ],
    ending: 'approved',
    tells: /fay.*only after the backup.*fred.*fine/s,
  },
  {
    title: 'A quorum that is stopped',
    input,
    ...team,
    acts: decide,
    steps: [
      ['default', yes, ['deny']],
      ['fay', { approved: false, text: 'wrong week' }],
    ],
    ending: 'denied',
    tells: /wrong week/,
  },
];

describeWithChromium('the page, the terminal, Telegram, Slack and the tools', () => {
  const newProfile = useChromium();

  // One test, since a browser and a terminal for each case would take many times as long.
  it('offer the same acts and tell the same ending', { timeout: 180_000 }, async () => {
    const { surfaces, ask, clients, agent, clock } = await startSurfaces(await newProfile());
    for (const { acts, steps, ending, shows, tells, ...asking } of cases) {
      const everywhere = (check) =>
        Promise.all(
          Object.entries(surfaces).map(([name, surface]) =>
            check(surface, { message: `${asking.title}: ${name}`, interval: 50 }, name),
          ),
        );
      // Only the page is so short of room that it leaves out a Skip which core calls redundant.
      const drawn = (open, name) =>
        name === 'page' && asking.input && !asking.users ? open.filter((act) => act !== 'skip') : open;
      const expectActs = (open) =>
        everywhere((surface, poll, name) => expect.poll(surface.acts, poll).toEqual(drawn(open, name)));
      const expectText = (pattern) => everywhere((surface, poll) => expect.poll(surface.text, poll).toMatch(pattern));

      const { id, told } = await ask(asking);
      await expectActs(acts);
      if (shows) await expectText(shows);
      for (const [who, response, open] of steps) {
        if (who === 'clock') await clock.advance(asking.timeoutMs);
        else if (who === 'agent') await agent.questions.cancel(id);
        else await (response === 'skip' ? clients[who].skip(id) : clients[who].respond(id, response));
        if (!open) continue;
        await expectActs(open);
        if (response.text) await expectText(new RegExp(`${who}.*${response.text}`, 's'));
      }

      await everywhere((surface, poll) => expect.poll(surface.ending, poll).toBe(ending));
      await expectActs([]);
      if (tells) await expectText(tells);
      expect(await told(), asking.title).toMatchObject({ status: ending, message: expect.stringMatching(tells ?? '') });
    }
  });
});
