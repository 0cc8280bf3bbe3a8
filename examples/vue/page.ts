import { createUserClient, webSocketTransport } from 'askuser/client';
import { createApp } from 'vue';
import App from './App.vue';

const client = createUserClient({ transport: webSocketTransport({ url: '/' }) });
createApp(App, { client }).mount('#app');
