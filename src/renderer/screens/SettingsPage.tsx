import type { Quality, Speed } from '#shared/party/settings.ts';
import { t, type Language } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { playCall } from '../sound/sounds.ts';
import { ChoiceField, Counter, Switch } from '../ui/fields.tsx';
import { changeSettings, useHost } from '../ui/host.ts';
import { Page } from '../ui/Page.tsx';
import { DisplayChoice } from './tv/DisplayChoice.tsx';
import { changeLanguage } from './tv/language.ts';

const SPEEDS: [Speed, string][] = [
  ['relaxed', t('Relaxed')],
  ['normal', t('Normal')],
  ['brisk', t('Brisk')],
  ['top', t('Instant')],
];

const QUALITIES: [Quality, string][] = [
  ['auto', t('Automatic')],
  ['full', t('Full')],
  ['light', t('Light')],
];

/** Each language goes by its own name, for whoever cannot read the present one. */
const LANGUAGES: [Language | undefined, string][] = [
  [undefined, t('System')],
  ['en', 'English'],
  ['de', 'Deutsch'],
];

const VOLUME_STEPS = 10;

export function SpeedChoice(): ReactNode {
  const value = useHost(({ settings }) => settings.speed);
  return (
    <ChoiceField label={t('Speed')} among={SPEEDS} value={value} onChange={(speed) => changeSettings({ speed })} />
  );
}

function changeSound(change: { sound: boolean; volume?: number }): void {
  changeSettings(change);
  playCall('plain');
}

export function SettingsPage(): ReactNode {
  const settings = useHost(({ settings }) => settings);
  return (
    <Page title={t('Settings')} compact>
      <div className="tv-settings">
        <SpeedChoice />
        <ChoiceField
          label={t('Graphics')}
          help={t('Light keeps motion smooth on a slow laptop.')}
          among={QUALITIES}
          value={settings.quality}
          onChange={(quality) => changeSettings({ quality })}
        />
        <Switch label={t('Sound')} value={settings.sound} onChange={(sound) => changeSound({ sound })} />
        <Counter
          label={t('Volume')}
          min={1}
          max={VOLUME_STEPS}
          value={Math.round(settings.volume * VOLUME_STEPS)}
          onChange={(step) => changeSound({ sound: true, volume: step / VOLUME_STEPS })}
        />
        <ChoiceField
          label={t('Language')}

          among={LANGUAGES}
          value={settings.language}
          onChange={changeLanguage}
        />
        <Switch
          label={t('Full screen')}
          value={settings.fullScreen}
          onChange={(fullScreen) => changeSettings({ fullScreen })}
        />
        <DisplayChoice />
        <div>
          <Counter
            label={t('TV margin')}
            help={t('In per cent. Raise it until you see all four corner marks.')}
            min={0}
            max={10}
            value={Math.round(settings.overscan * 100)}
            onChange={(percent) => changeSettings({ overscan: percent / 100 })}
          />
          <div className="tv-corners" />
        </div>
      </div>
    </Page>
  );
}
