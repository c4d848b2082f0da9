/** @jsxImportSource preact */
import { t } from '#shared/text/index.ts';
import type { VNode } from 'preact';
import { Field } from './Field.tsx';
import type { Refusal } from './link.ts';
import { LONGEST_TOKEN } from './pass.ts';
import { Pips } from './Pips.tsx';

const REASONS: Record<Refusal, string> = {
  'wrong-code': t('That is not the code. Check the TV and try again.'),
  expired: t('That invitation has run out. Scan the QR code again, or type the code on the TV.'),
  'too-many-guesses': t('Too many wrong codes. Wait a while, or scan the QR code on the TV.'),
  locked: t('The host has locked the room. Ask them to unlock it.'),
  full: t('The room is full. Ask the host to remove a phone.'),
  removed: t('The host has removed this phone.'),
  closed: t('The host has turned phones off. Thanks for playing!'),
  replaced: t('You are now playing in another tab.'),
};

export function Sign({ title }: { title: string }): VNode {
  return (
    <>
      <div class="sign">
        <Pips face={5} />
        <Pips face={3} />
      </div>
      <h1>{title}</h1>
    </>
  );
}

interface Props {
  why?: Refusal;
  canRetry: boolean;
  join: (code?: string) => void;
}

export function Door({ why, canRetry, join }: Props): VNode {
  // The select sets this apart from Biscuit's "Join", whose German the page does not carry.
  const submit = t('{on, select, other {Join}}', { on: 'phone' });
  return (
    <main class="door">
      <Sign title={t('Come and play')} />
      {why ? (
        <p class="reason" role="alert">
          {REASONS[why]}
        </p>
      ) : (
        <p class="detail">{t('Type the code that the TV shows.')}</p>
      )}
      {canRetry ? (
        <button type="button" class="key gold" onClick={() => join()}>
          {why === 'replaced' ? t('Play here instead') : t('Knock again')}
        </button>
      ) : (
        <Field label={t('Code')} submit={submit} longest={LONGEST_TOKEN} isCode onSubmit={(code) => join(code)} />
      )}
    </main>
  );
}
