export * from './deadlines.ts';
export { pause, resume } from './pause.ts';
export * from './request.ts';
export * from './work.ts';
