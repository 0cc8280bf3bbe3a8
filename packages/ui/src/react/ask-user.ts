import { createElement, type ForwardRefExoticComponent, forwardRef, type RefAttributes, useEffect } from 'react';
import type { AskUserElement, SwitchDetail } from '../element/ask-user.ts';
import { type ElementProps, useElement } from './use-element.ts';

/** The props of `AskUser`. */
export interface AskUserProps extends ElementProps {
  /** The person has opened a question of a workflow that is not on screen. */
  onSwitch?: ((detail: SwitchDetail) => void) | undefined;
}

/**
 * `<ask-user>` as a component. A server renders the empty tag. Its `ref` is the element.
 *
 * @example
 * const modal = <AskUser client={user} workflow="release-42" onSwitch={({ workflow }) => console.log(workflow)} />;
 */
export const AskUser: ForwardRefExoticComponent<AskUserProps & RefAttributes<AskUserElement>> =
  /* @__PURE__ */ forwardRef(function AskUser({ onSwitch, ...props }, forwarded) {
    const tag = useElement(props, forwarded);
    const { ref } = tag;
    useEffect(() => {
      const listening = new AbortController();
      ref.current?.addEventListener('askuser-switch', ({ detail }) => onSwitch?.(detail), { signal: listening.signal });
      return () => listening.abort();
    }, [ref, onSwitch]);
    return createElement('ask-user', tag);
  });
