import type { Setup } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { MOST } from '#shared/games/beer-die/numbers.ts';
import { optionsSchema } from '#shared/games/beer-die/seated/types.ts';
import { bansBookWords, bansLocalWords, houseWords, readBannedWords } from '#shared/games/beer-die/seated/words.ts';
import { ownWording } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import type { SetupFormProps } from '../../../match/screens.ts';
import { Counter, Switch, TextField } from '../../../ui/fields.tsx';
import { useWords } from '../../../ui/host.ts';
import { optionFields, pointsField } from '../options.ts';
import { WinBy } from '../winning.tsx';

const LONGEST_LIST = MOST.words * (MOST.wordLetters + ', '.length);

/** For a table that so far bans only the English names of 5 and 7, and speaks another language. */
export function suggestLocalWords({ options = {} }: Setup): { label: string; options: Setup['options'] } | undefined {
  const { t } = ownWording();
  const banned = optionsSchema.safeParse(options).data?.bannedWords;
  if (!banned || !bansBookWords(banned) || bansLocalWords(banned) !== false) return undefined;
  const bannedWords = readBannedWords(houseWords(banned).join(), true);
  return isRefusal(bannedWords)
    ? undefined
    : { label: t('Ban 5 and 7 in our language too'), options: { ...options, bannedWords } };
}

export function SeatedRules(props: SetupFormProps): ReactNode {
  const { t } = useWords();
  const field = optionFields(optionsSchema, props);
  const banned = field('bannedWords');
  const [typed, setTyped] = useState(houseWords(banned.value).join(', '));
  const [bookWords, setBookWords] = useState(bansBookWords(banned.value));
  const reading = readBannedWords(typed, bookWords);

  function ban(text: string, withBookWords: boolean): void {
    setTyped(text);
    setBookWords(withBookWords);
    const words = readBannedWords(text, withBookWords);
    if (!isRefusal(words)) banned.onChange(words);
  }

  return (
    <>
      <h2>{t('Points')}</h2>
      <Counter
        label={t('Drop')}
        help={t('A clean throw that nobody catches.')}
        min={1}
        max={MOST.points}
        {...pointsField(field('points'), 'dropped')}
      />
      <Counter
        label={t('Plunk')}
        help={t('By the book it is only for glory.')}
        min={0}
        max={MOST.points}
        {...pointsField(field('points'), 'plunk')}
      />
      <WinBy {...field('margin')} />
      <h2>{t('Cups and words')}</h2>
      <Counter
        label={t('Sips in a cup')}
        help={t('More sips make smaller ones.')}
        min={1}
        max={MOST.inCup}
        {...field('sipsInCup')}
      />
      <Switch
        label={t('Bizz and buzz')}
        help={t('The real names of 5 and 7 are banned.')}
        value={bookWords}
        onChange={(on) => ban(typed, on)}
      />
      <TextField
        label={t('Banned words')}
        placeholder={t('Your own, such as: beer, drink')}
        longest={LONGEST_LIST}
        value={typed}
        onChange={(text) => ban(text, bookWords)}
      />
      <p role="status" className="problem">
        {isRefusal(reading) && reading.refused}
      </p>
    </>
  );
}
