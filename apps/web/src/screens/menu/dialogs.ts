// One download holds every dialog of a room.
export { Claim } from './Claim.tsx';
export { Menu } from './Menu.tsx';
export { Removed } from './Removed.tsx';
export { WatchMenu } from './WatchMenu.tsx';
