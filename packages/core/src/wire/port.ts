// biome-ignore lint/suspicious/noExplicitAny: each kind of port declares its own listener types, and all must fit.
type Listen = (type: any, listener: (event: any) => void) => unknown;

/** A web or Node `MessagePort`, a `Worker`, or Electron's `MessagePortMain`. */
export interface PortLike {
  postMessage(message: string): void;
  start?(): void;
  on?: Listen;
  off?: Listen;
  addEventListener?: Listen;
  removeEventListener?: Listen;
}

/** A web port does not report that the other end has gone, so the server says so before it stops listening. */
export const PORT_CLOSED = 'askuser:closed';

/** Hears a port's text messages, and returns a function that stops. Others belong to whoever else uses the port. */
export function listenToPort(port: PortLike, onText: (text: string) => void, onClose: () => void): () => void {
  const [add, remove] = port.on ? [port.on, port.off] : [port.addEventListener, port.removeEventListener];
  // Node's emitters pass the value itself; web and Electron ports pass an event.
  const onMessage = (event: string | { data?: unknown } | null): void => {
    const text = typeof event === 'string' ? event : event?.data;
    if (typeof text === 'string') onText(text);
  };
  const listeners = Object.entries({ message: onMessage, close: onClose, exit: onClose });
  for (const [type, listener] of listeners) add?.call(port, type, listener);
  port.start?.();
  return () => {
    for (const [type, listener] of listeners) remove?.call(port, type, listener);
  };
}
