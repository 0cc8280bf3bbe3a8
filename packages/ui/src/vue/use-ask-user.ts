import type { ConnectionState, Question, Task, UserClient, UserState } from '@askuser/client';
import { AskUserError } from '@askuser/core';
import {
  type ComputedRef,
  computed,
  getCurrentInstance,
  type MaybeRefOrGetter,
  onMounted,
  shallowRef,
  toValue,
  watch,
} from 'vue';

export interface UseAskUser extends Pick<UserClient, 'respond' | 'skip' | 'cancelTask'> {
  /** Oldest first. */
  readonly pending: ComputedRef<readonly Question[]>;
  readonly tasks: ComputedRef<readonly Task[]>;
  readonly connection: ComputedRef<ConnectionState>;
}

const unconnected: UserState = { pending: [], tasks: [], connection: 'connecting' };

/**
 * A user client's state as refs. It stops following when the component or effect scope ends, and never closes the
 * client. In a component it starts on mounting: a server renders no questions and subscribes to nothing, and the
 * first render in the browser matches. The client may be a ref or a getter, and undefined until there is one.
 */
export function useAskUser(client: MaybeRefOrGetter<UserClient | null | undefined>): UseAskUser {
  const state = shallowRef(unconnected);

  function follow(): void {
    watch(
      () => toValue(client),
      (current, _previous, onCleanup) => {
        state.value = unconnected;
        if (!current) return;
        onCleanup(
          current.subscribe((next) => {
            state.value = next;
          }),
        );
      },
      { immediate: true },
    );
  }
  if (getCurrentInstance()) onMounted(follow);
  else follow();

  function required(): UserClient {
    const current = toValue(client);
    if (!current) throw new AskUserError('unavailable', 'useAskUser has no client yet.');
    return current;
  }

  return {
    pending: computed(() => state.value.pending),
    tasks: computed(() => state.value.tasks),
    connection: computed(() => state.value.connection),
    respond: async (id, answer) => required().respond(id, answer),
    skip: async (id) => required().skip(id),
    cancelTask: async (id) => required().cancelTask(id),
  };
}
