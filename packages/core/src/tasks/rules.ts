export * from './deadlines.ts';
export { pause, resume, setPause, versionWithPause, withPause } from './pause.ts';
export * from './presence.ts';
export { withSteps } from './progress.ts';
export * from './request.ts';
export { enqueue, isWaiting } from './transitions.ts';
export * from './work.ts';
