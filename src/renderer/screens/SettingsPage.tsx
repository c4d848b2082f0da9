import type { Quality, Speed } from '@shared/settings';
import type { ReactNode } from 'react';
import { changeSettings, useApp } from '../app-store';
import { Choice, Switch } from '../ui/fields';
import { Page } from '../ui/Page';

const SPEEDS: [Speed, string][] = [
  ['relaxed', 'Relaxed'],
  ['normal', 'Normal'],
  ['brisk', 'Brisk'],
  ['top', 'Instant'],
];

const QUALITIES: [Quality, string][] = [
  ['auto', 'Automatic'],
  ['full', 'Full'],
  ['light', 'Light'],
];

export function SpeedChoice(): ReactNode {
  const value = useApp(({ settings }) => settings.speed);
  return <Choice label="Speed" among={SPEEDS} value={value} onChange={(speed) => changeSettings({ speed })} />;
}

export function SettingsPage(): ReactNode {
  const settings = useApp((app) => app.settings);
  return (
    <Page title="Settings" compact>
      <SpeedChoice />
      <Choice
        label="Graphics"
        help="Light keeps motion smooth on a slow laptop."
        among={QUALITIES}
        value={settings.quality}
        onChange={(quality) => changeSettings({ quality })}
      />
      <Switch label="Sound" value={settings.sound} onChange={(sound) => changeSettings({ sound })} />
    </Page>
  );
}
