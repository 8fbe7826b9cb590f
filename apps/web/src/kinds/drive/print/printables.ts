// One download holds every page that is made for paper.
export { Cards } from './Cards.tsx';
export { Pack } from './Pack.tsx';
export { Results } from './Results.tsx';
