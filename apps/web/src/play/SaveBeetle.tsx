import { useState } from 'preact/hooks';
import type { Keepsake } from '../picture/card.ts';
import { picture as words } from '../words/picture.ts';

/** A button that turns a finished beetle into a picture to keep. */
export function SaveBeetle(keepsake: Keepsake) {
  const [status, setStatus] = useState<'ready' | 'busy' | 'failed'>('ready');

  function save() {
    if (status === 'busy') return;
    setStatus('busy');
    import('../picture/save.ts')
      .then(({ savePicture }) => savePicture(keepsake))
      .then(
        () => setStatus('ready'),
        () => setStatus('failed'),
      );
  }

  return (
    <>
      <button type="button" class="button save-beetle" aria-busy={status === 'busy'} onClick={save}>
        {words.save}
      </button>
      {status === 'failed' && (
        <p class="error" role="alert">
          {words.failed}
        </p>
      )}
    </>
  );
}
