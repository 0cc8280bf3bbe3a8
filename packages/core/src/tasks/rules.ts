export * from './deadlines.ts';
export * from './fallback.ts';
export * from './moves.ts';
export { pause, resume, setPause, versionWithPause, withPause } from './pause.ts';
export * from './presence.ts';
export { withSteps } from './progress.ts';
export * from './request.ts';
export { enqueue, holderOf, isAway, isWaiting } from './transitions.ts';
export * from './work.ts';
