import type { RulePage } from '../../match/rule-page.ts';
import type { Wording } from '../../text/index.ts';

export const rulePage = ({ t }: Wording): RulePage => ({
  title: t('Biscuit'),
  tagline: t('Two dice, quick thumbs, no winners.'),
  intro: t(
    'Pass two dice around the circle and do what they say. One of you is the Biscuit, and dreads every 3. Come and go as you like, and stop when you’ve had enough.',
  ),
  rules: [
    {
      id: 'BI-1',
      title: t('Finding the Biscuit'),
      text: t(
        'Take one roll each until somebody makes 7. That’s your first Biscuit, who also starts. Nothing else counts yet.',
      ),
    },
    {
      id: 'BI-2',
      title: t('Any 3'),
      keywords: t('three'),
      text: t(
        'The Biscuit drinks once for every 3 on the table, and is then off the hook. The rest of the roll still counts.',
      ),
    },
    {
      id: 'BI-3',
      title: t('Snake eyes'),
      keywords: t('double ones'),
      text: t('Double 1? Cheers, everybody drinks.'),
    },
    {
      id: 'BI-4',
      title: t('Double 6'),
      keywords: t('sixes invent rule breach'),
      text: t('Make up a rule. It holds all game, and anyone caught breaking it drinks.'),
    },
    {
      id: 'BI-5',
      title: t('Other doubles'),
      keywords: t('give out'),
      text: t(
        'Double 2, 3, 4 or 5 gives you that many drinks to hand out. Spread them around or pick on one friend, but keep none.',
      ),
    },
    {
      id: 'BI-6',
      title: t('Challenge'),
      keywords: t('duel'),
      text: t(
        'A 1 and a 2: choose a rival. They roll, you roll, and the loser drinks the gap between the totals. A draw is free, and no other rule applies to these rolls.',
      ),
    },
    {
      id: 'BI-7',
      title: t('Thumbs up!'),
      keywords: t('seven 7 race forehead'),
      text: t(
        'On a 7, put a thumb to your forehead and shout “Biscuit!” The slowest drinks and takes over as the Biscuit.',
      ),
    },
    {
      id: 'BI-8',
      title: t('9, 10, 11'),
      keywords: t('nine ten eleven left right neighbour'),
      text: t(
        'On 9, the player to your right drinks. On a 4 and a 6, you do. On 11, it’s the player to your left. Double 5 is just a double.',
      ),
    },
    {
      id: 'BI-9',
      title: t('Pass the dice'),
      text: t('Once your roll is dealt with, hand the dice to your left.'),
    },
    {
      id: 'BI-10',
      title: t('Naming a Biscuit'),
      keywords: t('nominate'),
      text: t('If one of your own rules calls for it, the table can make anyone the Biscuit on the spot.'),
    },
    {
      id: 'BI-11',
      title: t('Coming and going'),
      keywords: t('join leave'),
      text: t(
        'Between rolls, anyone can pull up a chair or head off, with 2 to 24 in the circle. Leave, and you hand on the dice and stop being the Biscuit. End the game whenever you like.',
      ),
    },
  ],
});
