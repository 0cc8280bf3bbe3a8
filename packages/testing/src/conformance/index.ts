export { describeStore } from './store.ts';
export {
  type ConnectTransport,
  describeTransport,
  type TransportContext,
  type TransportSuiteOptions,
} from './transport.ts';
