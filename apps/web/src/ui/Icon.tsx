const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  invite: 'M3 11l18-8-6 18-4-8zM11 13l10-10',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  phone: 'M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2M11 17h2',
  shield: 'M12 2l8 3v6c0 6-4 9-8 11-4-2-8-5-8-11V5zM8.5 12l2.5 2.5 4.5-5',
  up: 'M12 20V5M5 11l7-7 7 7',
  down: 'M12 4v15M5 13l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  tick: 'M4 13l5 6L20 6',
  add: 'M12 5v14M5 12h14',
  players: 'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20c0-7 14-7 14 0M16 4c4 1 4 6 0 7M19 15q3 2 3 5',
  settings: 'M3 7h18M3 17h18M8 4v6M16 14v6',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  home: 'M3 12l9-8 9 8M6 10v10h12V10',
  die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  auto: 'M13 2L5 14h6l-1 8 9-12h-7z',
  swap: 'M4 8h16l-4-4M20 16H4l4 4',
  shuffle: 'M3 7h4l9 10h5l-3-3M3 17h4l9-10h5l-3 3',
  crown: 'M4 19L3 7l5 4 4-7 4 7 5-4-1 12z',
  lock: 'M5 11h14v10H5zM8 11V7c0-5 8-5 8 0v4',
  robot: 'M4 8h16v12H4zM12 8V4M9 13v1M15 13v1',
  pause: 'M8 5v14M16 5v14',
  play: 'M7 4l13 8-13 8z',
  flag: 'M5 21V4h14l-3 5 3 5H5',
  door: 'M11 4H4v16h7M10 12h11l-4-4M21 12l-4 4',
  undo: 'M9 4L4 9l5 5M4 9h10c8 0 8 11 0 11H9',
  rub: 'M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11',
  hide: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0M4 20L20 4',
  outline: 'M10 3h4M18 5.5l2 3M21 13l-1.5 4M16 20l-3.5 1M8 20l-3-3M3 13l.5-3.5M6 5.5h.1',
  zoom: 'M10 3a7 7 0 100 14 7 7 0 000-14M15 15l6 6M7.5 10h5M10 7.5v5',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18c-5 4-5 14 0 18 5-4 5-14 0-18M3 12h18',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
} as const;

export type IconName = keyof typeof PATHS;

/** A pencil mark that only decorates: words beside it, or a label, say what it means. */
export const Icon = ({ name }: { readonly name: IconName }) => (
  <svg class={name === 'tick' ? 'mark tick' : 'mark'} viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onPress: () => void;
}

export const IconButton = ({ icon, label, onPress }: IconButtonProps) => (
  <button type="button" class="button round" aria-label={label} onClick={onPress}>
    <Icon name={icon} />
  </button>
);
