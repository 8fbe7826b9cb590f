// What an outer npm hands down when given `--global`, `--omit=dev`, `--silent` and the like.
const OUTER_SETTINGS = new Set([
  'npm_config_dry_run',
  'npm_config_global',
  'npm_config_include',
  'npm_config_location',
  'npm_config_loglevel',
  'npm_config_omit',
  'npm_config_only',
  'npm_config_package_lock_only',
  'npm_config_prefix',
  'npm_config_production',
  'node_env',
]);

/**
 * The environment for installing and building, without the settings that would send an install
 * elsewhere, leave out the tools, hide errors or make a development build. Registry and proxy
 * settings stay.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function setupEnvironment(env) {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name]) => !OUTER_SETTINGS.has(name.toLowerCase().replaceAll('-', '_')),
    ),
  );
}
