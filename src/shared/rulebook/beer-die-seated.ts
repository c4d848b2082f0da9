import { optionsSchema, type SeatedOptions } from '../games/beer-die/seated/types';
import { bansBookWords, houseWords, spoken } from '../games/beer-die/seated/words';
import type { RulePage } from './page';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function bannedText({ bannedWords, multiples }: SeatedOptions): string {
  const banned = [
    ...(bansBookWords(bannedWords) ? ['the real name of 5 or 7'] : []),
    ...houseWords(bannedWords).map((word) => `“${word}”`),
  ];
  const rule =
    banned.length > 0
      ? `Say ${either.format(banned)}, even inside another word, and your team chugs.`
      : 'This table has no list of banned words.';
  return `${rule} ${multiples ? 'The names of 15 and 50 cost a chug here.' : 'Some tables ban the names of 15 and 50 too.'}`;
}

// At this table two numbers go only by their nicknames (SE-12), and the page plays along.
export const seatedPage = (options: SeatedOptions): RulePage => ({
  title: 'Seated Beer Die',
  tagline: 'Throw it high, catch it clean, mind your tongue.',
  intro: `Two against two, sitting at the ends of a table, a cup each. Lob the die so that it bounces off their end, and score if they fail to catch it. Play to ${options.target}, win by ${options.margin}. At this table, 5 is “bizz” and 7 is “buzz”.`,
  rules: [
    {
      id: 'SE-1',
      title: 'Throw in a Z',
      text: 'The oldest starts, then the player across, then the starter’s partner, then the player across from them. If someone jumps in, the Z carries on from there.',
    },
    {
      id: 'SE-2',
      title: 'Sips and chugs',
      text: `Partners drink together. A cup holds ${spoken(options.sipsInCup)} ${options.sipsInCup === 1 ? 'sip' : 'sips'}, and each sip earns a mark. On the last mark, finish the cup and refill. A chug means finish and refill right now.`,
    },
    {
      id: 'SE-3',
      title: 'Flicks',
      text: 'A table rule. Straight after a sip is marked, you may flick it: keep the mark, skip the sip. It waits in your cup. A chug or a cup’s last mark can’t be flicked.',
    },
    {
      id: 'SE-4',
      title: 'Bad throws',
      text: 'Your team sips once for each: a whip (flatter than it is long; call it by the bounce), landing short in your own third, overhand, two hands, standing up, going out of order, and a heinous (missing table and cups altogether).',
    },
    {
      id: 'SE-5',
      title: 'Plink',
      text: 'Each time the die touches one of their cups, they sip. Catching it straight off the cup saves them that last sip.',
    },
    {
      id: 'SE-6',
      title: 'Bizz on the table',
      text: 'If the die stops on the table with bizz up, whoever touched it last chugs with their partner. That goes between throws too.',
    },
    {
      id: 'SE-7',
      title: 'Plunk!',
      text: `Land it in their cup and they chug, while all your sips for the throw are forgiven. If the drink doesn’t cover the die, they owe another full cup, or two with bizz up.${options.points.plunk > 0 ? ` At this table a plunk also scores ${options.points.plunk}.` : ''}`,
    },
    {
      id: 'SE-8',
      title: 'The spit',
      text: 'After a plunk, the cup’s owner drops the die on the table. Bizz, or off the edge, and their team chugs once more.',
    },
    {
      id: 'SE-9',
      title: 'Spill',
      text: 'Knock over one of their cups and they drink two full ones, then refill. Your own sips still count.',
    },
    {
      id: 'SE-10',
      title: 'Own cup',
      text: 'Sink or topple a cup of your own and your team chugs. No plunk, no spit, no glory.',
    },
    {
      id: 'SE-11',
      title: 'Scoring',
      text: `A clean throw, in order and touching no cup, scores ${options.points.dropped} if it leaves their end within 45° of straight and isn’t caught. Off the side is out. Catch it seated, in one hand, before it lands. Bobbles and wall rebounds are fine, a trap is not, and once one of you has touched it you may both get up. Reach the target ${options.margin} ahead to win.`,
    },
    {
      id: 'SE-12',
      title: 'Bizz and buzz',
      text: bannedText(options),
    },
    {
      id: 'SE-13',
      title: 'Possession',
      text: 'Catch your team’s throw back at your own end, in bounds, and call “possession” to throw next. Taking possession between throws is free, and starts a new Z from you.',
    },
    {
      id: 'SE-14',
      title: 'Spectators',
      text: 'A table rule. Onlookers who slip up chug as well. The teams just get to enjoy it.',
    },
  ],
});

export const SEATED_PAGE: RulePage = seatedPage(optionsSchema.parse({}));
