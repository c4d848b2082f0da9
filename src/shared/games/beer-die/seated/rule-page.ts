import type { RulePage } from '../../../match/rule-page.ts';
import type { Wording } from '../../../text/index.ts';
import type { SeatedOptions } from './types.ts';
import { bansBookWords, bansLocalWords, houseWords, spoken } from './words.ts';

function multiplesText({ bannedWords, multiples }: SeatedOptions, { t }: Pick<Wording, 't'>): string {
  if (bansLocalWords(bannedWords, { t }))
    return t('The names in your own language are on the list, and so is any number that contains one.');
  return multiples ? t('The names of 15 and 50 cost a chug here.') : t('Some tables ban the names of 15 and 50 too.');
}

function bannedText(options: SeatedOptions, { t, list }: Omit<Wording, 'locale'>): string {
  const { bannedWords } = options;
  const byTheBook = bansBookWords(bannedWords, { t });
  const banned = [
    ...(byTheBook ? [t('the real name of 5 or 7')] : []),
    ...houseWords(bannedWords, { t }).map((word) => t('“{word}”', { word })),
  ];
  const sentences = [
    banned.length > 0
      ? t('Say {words}, even inside another word, and your team chugs.', { words: list(banned, 'disjunction') })
      : t('This table has no list of banned words.'),
    multiplesText(options, { t }),
  ];
  if (byTheBook && bansLocalWords(bannedWords, { t }) === false)
    sentences.push(t('Only the English names are on the list so far. Add your own language’s in the house rules.'));
  return sentences.join(' ');
}

// At this table two numbers go only by their nicknames (SE-12), and the page plays along.
export const seatedPage = ({ t, list }: Wording, options: SeatedOptions): RulePage => ({
  title: t('Seated Beer Die'),
  tagline: t('Throw it high, catch it clean, mind your tongue.'),
  intro: t(
    'Two against two, sitting at the ends of a table, a cup each. Lob the die so that it bounces off their end, and score if they fail to catch it. Play to {target}, win by {margin}. At this table, 5 is “bizz” and 7 is “buzz”.',
    { target: options.target, margin: options.margin },
  ),
  rules: [
    {
      id: 'SE-1',
      title: t('Throw in a Z'),
      keywords: t('order turn first oldest'),
      text: t(
        'The oldest starts, then the player across, then the starter’s partner, then the player across from them. If someone jumps in, the Z carries on from there.',
      ),
    },
    {
      id: 'SE-2',
      title: t('Sips and chugs'),
      keywords: t('mark refill drink'),
      text: t(
        'Partners drink together. A cup holds {sips} {count, plural, one {sip} other {sips}}, and each sip earns a mark. On the last mark, finish the cup and refill. A chug means finish and refill right now.',
        { sips: spoken(options.sipsInCup), count: options.sipsInCup },
      ),
    },
    {
      id: 'SE-3',
      title: t('Flicks'),
      text: t(
        'A table rule. Straight after a sip is marked, you may flick it: keep the mark, skip the sip. It waits in your cup. A chug or a cup’s last mark can’t be flicked.',
      ),
    },
    {
      id: 'SE-4',
      title: t('Bad throws'),
      keywords: t('whip heinous short low flat height overhand fault miss stood'),
      text: t(
        'Your team sips once for each: a whip (flatter than it is long; call it by the bounce), landing short in your own third, overhand, two hands, standing up, going out of order, and a heinous (missing table and cups altogether).',
      ),
    },
    {
      id: 'SE-5',
      title: t('Plink'),
      keywords: t('rim tink hit'),
      text: t(
        'Each time the die touches one of their cups, they sip. Catching it straight off the cup saves them that last sip.',
      ),
    },
    {
      id: 'SE-6',
      title: t('Bizz on the table'),
      keywords: t('five 5 stayed'),
      text: t(
        'If the die stops on the table with bizz up, whoever touched it last chugs with their partner. That goes between throws too.',
      ),
    },
    {
      id: 'SE-7',
      title: t('Plunk!'),
      keywords: t('sink sunk splash shallow'),
      text: t(
        'Land it in their cup and they chug, while all your sips for the throw are forgiven. If the drink doesn’t cover the die, they owe another full cup, or two with bizz up.{points, plural, =0 {} other { At this table a plunk also scores #.}}',
        { points: options.points.plunk },
      ),
    },
    {
      id: 'SE-8',
      title: t('The spit'),
      text: t(
        'After a plunk, the cup’s owner drops the die on the table. Bizz, or off the edge, and their team chugs once more.',
      ),
    },
    {
      id: 'SE-9',
      title: t('Spill'),
      keywords: t('knock over topple'),
      text: t('Knock over one of their cups and they drink two full ones, then refill. Your own sips still count.'),
    },
    {
      id: 'SE-10',
      title: t('Own cup'),
      keywords: t('self-sink'),
      text: t('Sink or topple a cup of your own and your team chugs. No plunk, no spit, no glory.'),
    },
    {
      id: 'SE-11',
      title: t('Scoring'),
      keywords: t('trap catch caught drop bobble out of bounds point win margin'),
      text: t(
        'A clean throw, in order and touching no cup, scores {points} if it leaves their end within 45° of straight and isn’t caught. Off the side is out. Catch it seated, in one hand, before it lands. Bobbles and wall rebounds are fine, a trap is not, and once one of you has touched it you may both get up. Reach the target {margin} ahead to win.',
        { points: options.points.dropped, margin: options.margin },
      ),
    },
    {
      id: 'SE-12',
      title: t('Bizz and buzz'),
      keywords: t('five seven banned forbidden word said multiples'),
      text: bannedText(options, { t, list }),
    },
    {
      id: 'SE-13',
      title: t('Possession'),
      text: t(
        'Catch your team’s throw back at your own end, in bounds, and call “possession” to throw next. Taking possession between throws is free, and starts a new Z from you.',
      ),
    },
    {
      id: 'SE-14',
      title: t('Spectators'),
      keywords: t('onlooker crowd'),
      text: t('A table rule. Onlookers who slip up chug as well. The teams just get to enjoy it.'),
    },
  ],
});
