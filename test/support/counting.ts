/** A transport that can say how often the server has sent some text through it, in all or in `events` alone. */
export function countingTransport(inner) {
  const received = { replies: '', events: '' };
  const noted = (kind, data) => {
    received[kind] += JSON.stringify(data);
    return data;
  };
  function connect() {
    const connection = inner.connect();
    return {
      call: (path, input) => connection.call(path, input).then((reply) => noted('replies', reply)),
      subscribe: (path, input, observer) =>
        connection.subscribe(path, input, { ...observer, onData: (data) => observer.onData(noted('events', data)) }),
      close: () => connection.close(),
    };
  }
  return {
    transport: { address: inner.address, connect },
    timesSent: (text, kind) => (received[kind] ?? received.replies + received.events).split(text).length - 1,
  };
}
