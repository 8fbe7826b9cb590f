import { expect, test } from 'vitest';
import { addressesOf, siteFor } from './addresses.ts';

const ADDRESSES = addressesOf(undefined, 3000, {
  NordLynx: [{ address: '10.5.0.2', family: 'IPv4', internal: false }],
  'Wi-Fi': [{ address: '10.0.0.31', family: 'IPv4', internal: false }],
});

const WIFI = 'http://10.0.0.31:3000/';

function siteOf({ headers = {}, remoteAddress = '::ffff:127.0.0.1', publicUrl = undefined }) {
  const request = {
    headers: { host: 'localhost:3000', ...headers },
    socket: { remoteAddress, localPort: 3000 },
  };
  return siteFor(request, ADDRESSES, publicUrl);
}

test('a page on the server’s own computer is told of every network', () => {
  expect(siteOf({})).toEqual({
    shareUrl: WIFI,
    networks: [
      { name: 'Wi-Fi', url: WIFI },
      { name: 'NordLynx', url: 'http://10.5.0.2:3000/' },
    ],
  });
});

test('a visitor from elsewhere is not, and nor is anyone when there is a public address', () => {
  expect(siteOf({ headers: { 'x-forwarded-for': '203.0.113.9' } })).toEqual({ shareUrl: WIFI });
  expect(siteOf({ headers: { forwarded: 'for=203.0.113.9' } })).toEqual({ shareUrl: WIFI });
  expect(siteOf({ remoteAddress: '10.0.0.7' })).toEqual({ shareUrl: WIFI });
  const publicUrl = 'https://beetle.test/';
  expect(siteOf({ publicUrl })).toEqual({ shareUrl: publicUrl });
});
