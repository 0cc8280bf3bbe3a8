export { type ConnectTransport, describeTransport, type TransportContext, type TransportSuiteOptions } from './transport.ts';
export { describeStore } from './store.ts';
