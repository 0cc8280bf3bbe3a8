import type { UserClient } from '@askuser/client';
import { onBeforeMount, shallowRef, toRaw, watchPostEffect } from 'vue';
import type { ClientElement } from '../element/client-element.ts';
import { defineAskUser } from '../element/define.ts';
import type { Labels } from '../form/labels.ts';

/** The props of `AskUser`. */
export interface AskUserProps {
  /** May be undefined until there is one, as on a server. */
  client: UserClient | null | undefined;
  /** The workflow on screen. With `v-model:workflow`, it follows the notification that the person opens. */
  workflow?: string;
  /** The language of the labels, as a tag such as `fr`. */
  lang?: string;
  /** Replaces any of the built-in labels. */
  labels?: Partial<Labels>;
  /** Any of `desktop`, `sound` and `title`, with spaces between. */
  notify?: string;
}

/** Gives a function for each render to call, which gives the props for the element's tag. */
export function useElement(props: AskUserProps): () => object {
  const element = shallowRef<ClientElement>();
  onBeforeMount(defineAskUser);
  // Set by hand, because a server would write these objects into the HTML.
  watchPostEffect(() => {
    if (!element.value) return;
    element.value.client = toRaw(props.client) ?? undefined;
    element.value.labels = props.labels && { ...props.labels };
  });
  return () => ({ ref: element, workflow: props.workflow, lang: props.lang, notify: props.notify });
}
