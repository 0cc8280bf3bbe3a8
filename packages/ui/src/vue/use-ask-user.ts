import type { ConnectionState, Question, Task, UserClient } from '@askuser/client';
import { type ComputedRef, computed, type MaybeRefOrGetter, shallowRef, toValue, watch } from 'vue';
import { type ClientActions, clientActions, unconnected } from '../bindings/client.ts';
import { onceMounted } from './once-mounted.ts';

/** What `useAskUser` returns. */
export interface UseAskUser extends ClientActions {
  /** Oldest first. */
  readonly pending: ComputedRef<readonly Question[]>;
  /** What agents have told the user, oldest first. `respond` replies to one, and `skip` dismisses it. */
  readonly notices: ComputedRef<readonly Question[]>;
  readonly tasks: ComputedRef<readonly Task[]>;
  readonly connection: ComputedRef<ConnectionState>;
}

/**
 * A user client's state as refs. It stops following when the component or effect scope ends, and never closes the
 * client. In a component it starts on mounting: a server renders no questions and subscribes to nothing, and the
 * first render in the browser matches. The client may be a ref or a getter, and undefined until there is one.
 *
 * @example
 * const { pending, respond } = useAskUser(user);
 */
export function useAskUser(client: MaybeRefOrGetter<UserClient | null | undefined>): UseAskUser {
  const state = shallowRef(unconnected);

  onceMounted(() =>
    watch(
      () => toValue(client),
      (current, _previous, onCleanup) => {
        state.value = unconnected;
        if (current) onCleanup(current.subscribe((next) => (state.value = next)));
      },
      { immediate: true },
    ),
  );

  return {
    pending: computed(() => state.value.pending),
    notices: computed(() => state.value.notices),
    tasks: computed(() => state.value.tasks),
    connection: computed(() => state.value.connection),
    ...clientActions(() => toValue(client)),
  };
}
