import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { build } from 'vite';
import { ROOT, TOOLING, WEB_APP } from '../../../scripts/lib/workspace.js';
import { withBootMessages } from './messages.js';
import { noticesOf } from './notices.js';

/** The file asks for nothing from anywhere, and the browser holds it to that. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' blob:; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; media-src data: blob:";

/** @type {import('vite').Plugin} */
const INLINE_WORKERS = {
  name: 'inline-workers',
  enforce: 'pre',
  transform: (code) =>
    code.includes("?worker'") ? code.replace("?worker'", "?worker&inline'") : null,
};

/**
 * A script that unpacks this one and runs it, in less than half the room.
 * @param {string} code
 */
function packed(code) {
  const contents = `import { inflateSync, strFromU8, strToU8 } from 'fflate';
    const bytes = strToU8(atob('${deflateRawSync(code, { level: 9 }).toString('base64')}'), true);
    const script = { type: 'module', textContent: strFromU8(inflateSync(bytes)) };
    document.head.append(Object.assign(document.createElement('script'), script));`;
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: TOOLING },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0]?.text ?? '', moduleIds: Object.keys(metafile.inputs) };
}

/**
 * Builds the same pages as one file that needs no server. A page that is a file may load no module
 * and fetch nothing, so its script, styles, workers and pictures are all written into it.
 * @param {string} file
 */
export async function buildSingleFile(file) {
  const built = await build({
    root: WEB_APP,
    mode: 'single',
    logLevel: 'warn',
    publicDir: false,
    plugins: [INLINE_WORKERS],
    build: {
      write: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: join(WEB_APP, 'src', 'main.tsx'),
        output: { codeSplitting: false },
      },
    },
  });
  const [script, styles, ...strays] = [built]
    .flat()
    .flatMap((result) => ('output' in result ? result.output : []));
  if (script?.type !== 'chunk' || styles?.type !== 'asset' || strays.length > 0) {
    throw new Error('The single file must come to one script and one stylesheet.');
  }
  const read = (/** @type {string} */ path) => readFileSync(join(WEB_APP, path), 'utf8');
  const inert = (/** @type {string} */ code) => code.replace(/<(\/script|!--)/gi, '\\x3c$1');
  const starter = packed(script.code);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read('public/icon.svg'))}">`,
    `<style>${styles.source}</style>`,
    `<script>${inert(read('public/boot.js'))}</script>`,
    `<script type="module">${inert(starter.code)}</script>`,
  ];
  const page = withBootMessages(read('index.html'))
    .replace(/^ *<(link|script)\b.*\n/gm, '')
    .replace('</head>', () => `${head.join('\n')}\n</head>`);
  const whole = `${page}<!--\n${noticesOf([...script.moduleIds, ...starter.moduleIds]).replace(/-{2,}!?>/g, '')}-->\n`;
  writeFileSync(file, whole);
  writeFileSync(`${file}.gz`, gzipSync(whole));
}
