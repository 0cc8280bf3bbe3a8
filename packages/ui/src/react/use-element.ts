import type { UserClient } from '@askuser/client';
import { type CSSProperties, type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import type { ClientElement } from '../element/client-element.ts';
import { defineAskUser } from '../element/define.ts';
import type { Labels } from '../form/labels.ts';

export interface ElementProps {
  /** May be undefined until there is one, as on a server. It is never closed. */
  client: UserClient | null | undefined;
  /** The workflow on screen. */
  workflow?: string | undefined;
  /** The language of the labels, as a tag such as `fr`. */
  lang?: string | undefined;
  /** Replaces any of the built-in labels. */
  labels?: Partial<Labels> | undefined;
  /** Any of `desktop`, `sound` and `title`, with spaces between. */
  notify?: string | undefined;
  className?: string | undefined;
  style?: CSSProperties | undefined;
}

interface TagProps<Element> extends Pick<ElementProps, 'workflow' | 'notify' | 'style'> {
  ref: { readonly current: Element | null };
  class: string | undefined;
}

/** Gives the props for the element's tag, and sets the rest by hand once it is in the page. */
export function useElement<Element extends ClientElement>(
  { client, labels, lang, workflow, notify, className, style }: ElementProps,
  forwarded: Ref<Element>,
): TagProps<Element> {
  const ref = useRef<Element>(null);
  useImperativeHandle(forwarded, () => ref.current as Element, []);
  // React 18 would write the objects as attributes, and React 19 would write a `lang` that is taken away as "undefined".
  useEffect(() => {
    const element = ref.current as Element;
    defineAskUser();
    element.client = client ?? undefined;
    element.labels = labels;
    if (lang) element.lang = lang;
    else element.removeAttribute('lang');
  }, [client, labels, lang]);
  // On a custom element, React 18 does not turn `className` into `class`.
  return { ref, workflow, notify, style, class: className };
}
