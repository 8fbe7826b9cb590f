import { expect, it } from 'vitest';
import { setupEnvironment } from './environment.js';

it("drops an outer install's settings, however they are spelled", () => {
  const outer = {
    npm_config_global: 'true',
    NPM_CONFIG_PREFIX: '/usr/local',
    npm_config_loglevel: 'silent',
    npm_config_omit: 'dev',
    'npm_config_dry-run': 'true',
    NODE_ENV: 'production',
  };
  expect(setupEnvironment(outer)).toEqual({});
});

it('keeps what is needed to reach a registry', () => {
  const needed = {
    PATH: '/bin',
    HTTPS_PROXY: 'http://proxy.test',
    npm_config_registry: 'http://registry.test',
    npm_config_globalconfig: '/etc/npmrc',
  };
  expect(setupEnvironment(needed)).toEqual(needed);
});
