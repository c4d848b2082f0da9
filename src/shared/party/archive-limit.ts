import { refuse, type Refusal } from '../engine/game.ts';
import { t } from '../text/index.ts';

// Apart from the archive itself, so that the window can check a size without loading the physics.
export const MAX_ARCHIVE_MB = 256;
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MB * 1024 * 1024;

export const tooLarge = (): Refusal => refuse(t('An archive can hold at most {limit} MB.', { limit: MAX_ARCHIVE_MB }));
