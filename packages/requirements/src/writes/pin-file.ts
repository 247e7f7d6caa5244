import { formatPins, PIN_FILE, type Pin, parsePins } from '../corpus/pins.js';
import { idKey } from '../corpus/requirement.js';
import { type Destination, editFile } from './edit.js';

/** Who acts, and when. */
export interface Actor {
  readonly by: string;
  /** Now, by default. */
  readonly at?: Date | undefined;
}

export const sign = ({ by, at = new Date() }: Actor, note?: string): { by: string; at: string; note?: string } => ({
  by,
  at: at.toISOString().replace(/\.\d+Z$/, 'Z'),
  ...(note?.trim() ? { note: note.trim() } : {}),
});

/** Changes entries as they are in the file at that moment, so that no other writer's change is lost. */
export async function updatePins(to: Destination, ids: readonly string[], change: (pin: Pin) => Pin): Promise<boolean> {
  const isChanged = await editFile(to, PIN_FILE, (text) => {
    const pins = new Map(parsePins(text));
    let differs = false;
    for (const id of ids) {
      const pin = pins.get(idKey(id)) ?? { id, status: 'draft' };
      const changed = change(pin);
      differs ||= changed !== pin;
      pins.set(idKey(id), changed);
    }
    return differs ? formatPins(pins).replaceAll('\n', text?.includes('\r\n') ? '\r\n' : '\n') : undefined;
  });
  return isChanged && !to.dryRun;
}
