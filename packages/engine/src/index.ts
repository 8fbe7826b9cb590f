export * from './beetle/parts.ts';
export * from './beetle/rules.ts';
export * from './dice/face.ts';
