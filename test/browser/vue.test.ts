import { createTestKit } from 'askuser/testing';
import { AskUser, useAskUser } from 'askuser/vue';
import { describe, expect, it, vi } from 'vitest';
import { createSSRApp, effectScope, h, nextTick, shallowRef } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { describeWithChromium } from '../support/chromium.ts';
import { asked, bundlePage, button, closed, see, useChromium } from './support/browser.ts';
import { startSite, text } from './support/site.ts';
import { createRoot } from './support/vue-root.js';

describe('on a server', () => {
  it('every entry point loads with no DOM', async () => {
    await import('askuser/ui/element');
    expect(globalThis.customElements?.get('ask-user')).toBeUndefined();
    expect((await import('askuser/ui')).formOf(text).isValid).toBe(false);
  });

  it('renders the empty tag, and subscribes to nothing', async () => {
    await using kit = createTestKit();
    await kit.agent.questions.post(text);
    await kit.nextQuestion();
    const subscribe = vi.spyOn(kit.user, 'subscribe');
    const setup = () => {
      const { pending } = useAskUser(kit.user);
      return () =>
        h('p', [pending.value.length, h(AskUser, { client: kit.user, workflow: 'a"b', labels: { skip: 'No' } })]);
    };
    expect(await renderToString(createSSRApp({ setup }))).toBe('<p>0<ask-user workflow="a&quot;b"></ask-user></p>');
    expect(subscribe).not.toHaveBeenCalled();
  });
});

describe('useAskUser in an effect scope', () => {
  it('follows a client that comes later, answers through it, and stops with the scope', async () => {
    await using kit = createTestKit();
    const client = shallowRef();
    const scope = effectScope();
    const { pending, connection, respond, skip } = scope.run(() => useAskUser(client));
    await expect(skip('any')).rejects.toMatchObject({ code: 'unavailable' });
    client.value = kit.user;
    const asking = kit.agent.askUser(text);
    const { id } = await kit.nextQuestion();
    await nextTick();
    expect([connection.value, pending.value.map((question) => question.id)]).toEqual(['open', [id]]);
    await respond(id, { text: 'Apollo' });
    expect((await asking).text).toBe('Apollo');

    scope.stop();
    await kit.agent.questions.post(text);
    await kit.nextQuestion();
    expect(pending.value).toEqual([]);
  });
});

describeWithChromium('Vue in a browser', () => {
  const newProfile = useChromium();

  it('hydrates with no warning, follows its props, and leaves no listener after unmounting', async () => {
    const script = await bundlePage('vue-page.js', {
      define: {
        __VUE_OPTIONS_API__: 'true',
        __VUE_PROD_DEVTOOLS__: 'false',
        __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
      },
    });
    const rendered = await renderToString(createSSRApp(createRoot(undefined, shallowRef('release-42'))));
    const site = await startSite({
      fallback: ({ url }) =>
        url.endsWith('.js')
          ? new Response(script.text, { headers: { 'content-type': 'text/javascript' } })
          : new Response(
              `<!doctype html><div id="app">${rendered}</div><script type="module" src="/app.js"></script>`,
              {
                headers: { 'content-type': 'text/html' },
              },
            ),
    });
    await site.post(text, { workflow: 'billing' });
    const context = await newProfile();
    const warnings = [];
    context.on('console', (message) => /warning|error/.test(message.type()) && warnings.push(message.text()));
    const page = await site.open(context);
    await see(page, '1 pending in release-42');
    await page.getByRole('button', { name: 'Question in billing' }).click();
    await see(page, '1 pending in billing');
    await button(page, 'Pass').waitFor();
    await page.evaluate(() => (window.workflow.value = 'other'));
    await closed(page);
    await page.evaluate(() => (window.workflow.value = undefined));
    await asked(page, text.question);

    expect(await page.evaluate(() => window.listeners)).toBeGreaterThan(0);
    await page.evaluate(() => window.app.unmount());
    expect(await page.evaluate(() => window.listeners)).toBe(0);
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(warnings).toEqual([]);
  });
});
