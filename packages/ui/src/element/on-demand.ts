// The parts of the element that many pages never need. Each gives undefined until its code has come, or null once that has
// failed, and calls back when it knows.
import type { Labels, Language } from '../form/labels.ts';

export type OnDemand<Module> = (onLoad: () => void) => Module | null | undefined;

export function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  let module: Module | null | undefined;
  let loading: Promise<unknown> | undefined;
  return (onLoad) => {
    loading ??= load()
      .catch(console.error)
      .then((loaded) => (module = loaded ?? null));
    if (module === undefined) loading.then(onLoad);
    return module;
  };
}

/** Without it, an approval can be given only as it was asked, and a form cannot be sent. */
export const loadFields: OnDemand<typeof import('./editable.ts')> = onDemand(() => import('./editable.ts'));

/** Without it, a shared question is drawn as any other, and can still be answered. */
export const loadTeam: OnDemand<typeof import('../team/index.ts')> = onDemand(() => import('../team/index.ts'));

/** Without it, an approval offers no grant. */
export const loadGrant: OnDemand<typeof import('./grant.ts')> = onDemand(() => import('./grant.ts'));

/** Without it, a question's messages are not shown, and it can still be answered. */
export const loadConversation: OnDemand<typeof import('./conversation.ts')> = onDemand(
  () => import('./conversation.ts'),
);

/** Without it, the form says that the agent has an assumption, but not which. */
export const loadAssumption: OnDemand<typeof import('./assumption.ts')> = onDemand(() => import('./assumption.ts'));

export const loadCorner: OnDemand<typeof import('./corner.ts')> = onDemand(() => import('./corner.ts'));

export const loadAttention: OnDemand<typeof import('./attention.ts')> = onDemand(() => import('./attention.ts'));

/** English stands in until one has come. It is asked for as the element connects, so it is usually there before a question. */
export const loadLabels: { readonly [Each in Language]?: OnDemand<Labels> } = {
  de: onDemand(async () => (await import('../form/languages/de.ts')).de),
  es: onDemand(async () => (await import('../form/languages/es.ts')).es),
  fr: onDemand(async () => (await import('../form/languages/fr.ts')).fr),
};
