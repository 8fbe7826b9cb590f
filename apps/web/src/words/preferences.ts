export const preferences = {
  heading: 'On this device',
  sound: 'Sound',
  vibration: 'Vibration',
  mute: 'Mute',
  theme: 'Theme',
  auto: 'Auto',
  light: 'Light',
  dark: 'Dark',
};
