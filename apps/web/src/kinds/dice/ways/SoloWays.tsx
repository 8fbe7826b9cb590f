import type { RoomOptions } from '@beetle/engine';
import { useState } from 'preact/hooks';
import { dice } from '../../../i18n/compiled/dice.ts';
import { ways as words } from '../../../i18n/compiled/ways.ts';
import { SERVERLESS } from '../../../platform/base.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import * as css from './WayPicker.module.css';
import { WayPicker, WaysButton } from './WayPicker.tsx';
import { WAYS, type Way } from './ways.ts';

interface SoloWaysProps {
  readonly onHost: (options: RoomOptions & { onDevice: boolean }) => void;
}

/** From the dice alone to a table with names, turns and a pad: on this device, or shared. */
export function SoloWays({ onHost }: SoloWaysProps) {
  const [step, setStep] = useState<Way | 'choosing' | null>(null);
  const way = step === 'choosing' ? null : step;
  function open(chosen: Way, onDevice: boolean) {
    setStep(null);
    onHost({ kind: 'dice', ...WAYS[chosen], onDevice });
  }
  const choose = (chosen: Way) => (SERVERLESS ? open(chosen, true) : setStep(chosen));
  return (
    <>
      <WaysButton way="five" onPress={() => setStep('choosing')} />
      {step && (
        <Dialog
          title={way ? words.name[way] : words.title}
          page={step}
          onBack={way && (() => setStep('choosing'))}
          onClose={() => setStep(null)}
        >
          {way ? (
            <div class={css.where}>
              <button type="button" class="button primary" onClick={() => open(way, true)}>
                {words.onDevice}
              </button>
              <button type="button" class="button" onClick={() => open(way, false)}>
                {dice.share}
              </button>
            </div>
          ) : (
            <WayPicker chosen={undefined} onChoose={choose} />
          )}
        </Dialog>
      )}
    </>
  );
}
