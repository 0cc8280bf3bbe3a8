/** The nearest `lang`, looking through shadow roots, or else the person's locale, or else the browser's language. */
export function languageOf(element: Element, ownLocale: string | undefined): string {
  const lang = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const root = element.getRootNode();
  return lang ?? (root instanceof ShadowRoot ? languageOf(root.host, ownLocale) : (ownLocale ?? navigator.language));
}

/** Calls back when a `lang` changes in any tree that holds the element. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (let node: Node | undefined = element; node; ) {
    const root = node.getRootNode();
    observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    node = root instanceof ShadowRoot ? root.host : undefined;
  }
  signal.addEventListener('abort', () => observer.disconnect());
}
