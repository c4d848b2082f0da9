import type { Quality, Speed } from '#shared/settings.ts';
import { t, type Language } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { changeSettings, useApp } from '../app-store.ts';
import { playCall } from '../sound/sounds.ts';
import { DisplayChoice } from '../tv/DisplayChoice.tsx';
import { changeLanguage } from '../tv/language.ts';
import { Choice, Counter, Switch } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';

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
  const value = useApp(({ settings }) => settings.speed);
  return <Choice label={t('Speed')} among={SPEEDS} value={value} onChange={(speed) => changeSettings({ speed })} />;
}

function changeSound(change: { sound: boolean; volume?: number }): void {
  changeSettings(change);
  playCall('plain');
}

export function SettingsPage(): ReactNode {
  const settings = useApp((app) => app.settings);
  return (
    <Page title={t('Settings')} compact>
      <div className="tv-settings">
        <SpeedChoice />
        <Choice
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
        <Choice
          label={t('Language')}
          help={t('A match is saved, and waits in the menu.')}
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
