export const preferences = {
  heading: 'On this device',
  sound: 'Sound',
  vibration: 'Vibration',
  mute: 'Mute',
  odds: 'Live odds while I play',
  theme: 'Theme',
  auto: 'Auto',
  light: 'Light',
  dark: 'Dark',
};
