import { t } from '#shared/text/index.ts';
import { truncate } from 'es-toolkit/compat';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../ui/fields.tsx';
import { changeSettings, useHost } from '../../ui/host.ts';

const LONGEST_LABEL = 24;

export function DisplayChoice(): ReactNode {
  const chosen = useHost(({ settings }) => settings.display);
  const displays = useHost((host) => host.displays);
  const unplugged = chosen !== undefined && displays.every(({ id }) => id !== chosen);
  // Numbered, because two of one make have the same name.
  const among = displays.map(({ id, label }, index): [string, string] => [
    id,
    label
      ? `${index + 1} · ${truncate(label, { length: LONGEST_LABEL, omission: '…' })}`
      : t('Display {number}', { number: index + 1 }),
  ]);
  return (
    <ChoiceField<string | undefined>
      label={t('Display')}
      help={unplugged ? t('Yours is unplugged. Plunk moves back when it returns.') : undefined}
      among={[[undefined, t('Any display')], ...among]}
      value={chosen}
      onChange={(display) => changeSettings({ display })}
    />
  );
}
