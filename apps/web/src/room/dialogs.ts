// One download holds the dialogs that every kind of room has.

export { Removed } from './menu/Removed.tsx';
export { WatchMenu } from './menu/WatchMenu.tsx';
export { Claim } from './private-links/Claim.tsx';
