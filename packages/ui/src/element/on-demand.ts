// The parts of the element that most pages never need. Each gives undefined until its code has come, and then calls back.

type OnDemand<Module> = (onLoad: () => void) => Module | undefined;

function onDemand<Module>(load: () => Promise<Module>): OnDemand<Module> {
  let module: Module | undefined;
  let loading: Promise<unknown> | undefined;
  return (onLoad) => {
    loading ??= load().then((loaded) => (module = loaded), console.error);
    if (!module) loading.then(() => module && onLoad());
    return module;
  };
}

/** Without it, a shared question is drawn as any other, and can still be answered. */
export const loadTeam: OnDemand<typeof import('../team/index.ts')> = onDemand(() => import('../team/index.ts'));

/** Without it, an approval offers no grant. */
export const loadGrant: OnDemand<typeof import('./grant.ts')> = onDemand(() => import('./grant.ts'));

export const loadAttention: OnDemand<typeof import('./attention.ts')> = onDemand(() => import('./attention.ts'));

/** English stands in until it has come. It is asked for as the element connects, so it is usually there before a question. */
export const loadFrench: OnDemand<typeof import('../form/french.ts')> = onDemand(() => import('../form/french.ts'));
