import { createUserClient, webSocketTransport } from 'askuser/client';
import { createSSRApp, shallowRef } from 'vue';
import { createRoot } from './vue-root.js';

const client = createUserClient({ transport: webSocketTransport({ url: '/' }) });
window.listeners = 0;

function counted(listen) {
  return (...given) => {
    const stop = listen(...given);
    window.listeners++;
    return () => {
      window.listeners--;
      stop();
    };
  };
}

// Hydrates only once the client has the question, which is when the first render could differ from the server's.
await new Promise((resolve) => client.on('asked', resolve));
window.workflow = shallowRef('release-42');
const watched = { ...client, subscribe: counted(client.subscribe), on: counted(client.on) };
window.app = createSSRApp(createRoot(watched, window.workflow));
window.app.mount('#app');
