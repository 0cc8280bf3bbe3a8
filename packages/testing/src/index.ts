export { type ManualClock, manualClock } from './manual-clock.ts';
export { createTestKit, type TestKit, type TestKitOptions } from './test-kit.ts';
