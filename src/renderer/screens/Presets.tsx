import type { Setup } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import {
  findPreset,
  freeName,
  LONGEST_PRESET_NAME,
  optionsKey,
  savePreset,
  type Preset,
} from '#shared/party/presets.ts';
import { t } from '#shared/text/index.ts';
import { useRef, useState, type ReactNode } from 'react';
import { Question } from '../party/people/Question.tsx';
import { changeSettings, useHost } from '../ui/host.ts';
import { YesButton } from '../ui/YesButton.tsx';

interface PresetsProps {
  setup: Setup;
  onApply: (options: Setup['options']) => void;
}

export function Presets({ setup: { game, options }, onApply }: PresetsProps): ReactNode {
  const all = useHost(({ settings }) => settings.presets);
  const presets = all[game] ?? [];
  const [typed, setTyped] = useState('');
  const [news, setNews] = useState(t('A preset keeps these and the set-up’s options.'));
  const [doomed, setDoomed] = useState<Preset>();
  const saveButton = useRef<HTMLButtonElement>(null);

  function keep(kept: Preset[], done: string): void {
    changeSettings({ presets: { ...all, [game]: kept } });
    setNews(done);
  }

  function save(name: string): void {
    const saved = savePreset(presets, name, options);
    if (isRefusal(saved)) return setNews(saved.refused);
    keep(saved, saved.length > presets.length ? t('Saved.') : t('Replaced with the rules on this page.'));
    setTyped('');
  }

  function remove(preset: Preset): void {
    setDoomed(undefined);
    keep(
      presets.filter((each) => each !== preset),
      t('Deleted.'),
    );
    saveButton.current?.focus();
  }

  return (
    <section aria-label={t('Presets')} className="presets">
      <h2>{t('Presets')}</h2>
      <div className="buttons">
        <input
          aria-label={t('Preset name')}
          value={typed}
          placeholder={freeName(presets)}
          maxLength={LONGEST_PRESET_NAME}
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button ref={saveButton} onClick={() => save(typed)}>
          {findPreset(presets, typed) ? t('Save over') : t('Save')}
        </button>
      </div>
      <ul>
        {presets.map((preset) => (
          <li key={preset.name} aria-label={preset.name} className="buttons">
            <button
              className="apply"
              aria-pressed={optionsKey(preset.options) === optionsKey(options)}
              onClick={() => onApply(preset.options)}
            >
              <span className="name">{preset.name}</span>
            </button>
            <button onClick={() => save(preset.name)}>{t('Replace')}</button>
            <button onClick={() => setDoomed(preset)}>{t('Delete')}</button>
          </li>
        ))}
      </ul>
      <p role="status">{news}</p>
      {doomed && (
        <Question
          title={t('Delete {name}?', { name: doomed.name })}
          footer={<YesButton onYes={() => remove(doomed)}>{t('Delete')}</YesButton>}
          onClose={() => setDoomed(undefined)}
        >
          {t('Nothing brings a preset back.')}
        </Question>
      )}
    </section>
  );
}
