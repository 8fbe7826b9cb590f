import { expect, test } from 'vitest';
import { addressesOf, shareUrlFor } from './addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const LAPTOP = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  'VirtualBox Host-Only Network': [v4('192.168.56.1')],
  eth0: [v4('169.254.3.3')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('10.4.0.23')],
};

test('the wifi address comes before virtual and self-assigned ones', () => {
  const { local, lan } = addressesOf(undefined, 3000, LAPTOP);
  expect([local, lan[0], lan.length]).toEqual([
    'http://localhost:3000/',
    'http://10.4.0.23:3000/',
    4,
  ]);
});

test('a server on one address offers no other', () => {
  expect(addressesOf('::1', 80, LAPTOP)).toEqual({ local: 'http://[::1]:80/', lan: [] });
  expect(addressesOf('10.4.0.23', 80, LAPTOP).lan).toEqual(['http://10.4.0.23:80/']);
});

test.each([
  ['localhost:3000', 'http://10.4.0.23:3000/'],
  ['127.0.0.1:3000', 'http://10.4.0.23:3000/'],
  ['[::1]:3000', 'http://10.4.0.23:3000/'],
  ['localhost:8080', null],
  ['laptop.local:3000', null],
  ['', null],
])('a page opened at %j shares %s', (host, expected) => {
  expect(shareUrlFor(host, addressesOf(undefined, 3000, LAPTOP))).toBe(expected);
});
