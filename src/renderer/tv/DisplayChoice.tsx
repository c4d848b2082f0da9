import type { Display } from '#shared/bridge.ts';
import { t } from '#shared/text/index.ts';
import { truncate } from 'es-toolkit/compat';
import { useEffect, useState, type ReactNode } from 'react';
import { changeSettings, useApp } from '../app-store.ts';
import { Choice } from '../ui/fields.tsx';

const LONGEST_LABEL = 24;

/** Undefined until they are known. */
function useDisplays(): Display[] | undefined {
  const [displays, setDisplays] = useState<Display[]>();
  useEffect(() => {
    const ask = (): void => void window.plunk.displays().then(setDisplays);
    ask();
    addEventListener('plunk-displays', ask);
    return () => removeEventListener('plunk-displays', ask);
  }, []);
  return displays;
}

export function DisplayChoice(): ReactNode {
  const chosen = useApp(({ settings }) => settings.display);
  const displays = useDisplays();
  const unplugged = chosen !== undefined && displays?.every(({ id }) => id !== chosen);
  // Numbered, because two of one make have the same name.
  const among = (displays ?? []).map(({ id, label }, index): [string, string] => [
    id,
    label
      ? `${index + 1} · ${truncate(label, { length: LONGEST_LABEL, omission: '…' })}`
      : t('Display {number}', { number: index + 1 }),
  ]);
  return (
    <Choice<string | undefined>
      label={t('Display')}
      help={unplugged ? t('Yours is unplugged. Plunk moves back when it returns.') : undefined}
      among={[[undefined, t('Any display')], ...among]}
      value={chosen}
      onChange={(display) => changeSettings({ display })}
    />
  );
}
