import type { RulePage } from '../../match/rule-page.ts';
import type { Wording } from '../../text/index.ts';

export const rulePage = ({ t }: Wording): RulePage => ({
  title: t('Bembel vs Bembel'),
  tagline: t('Get your cider home before someone drinks it.'),
  intro: t(
    'Race your cans once around the board and into your house. Land on a can and you drink half of it. Bring home the most cider to win.',
  ),
  rules: [
    {
      id: 'BE-1',
      title: t('Who starts'),
      keywords: t('first start opening tie'),
      text: t('Everyone rolls once, and the best roll goes first. Level at the top? Those players roll again.'),
    },
    {
      id: 'BE-2',
      title: t('Taking turns'),
      keywords: t('order group team'),
      text: t(
        'Play goes around the board, or down the list in each-against-each. Once you have no can in the depot or on the ring, you sit back. In a group, pass the die along: a whole turn each.',
      ),
    },
    {
      id: 'BE-3',
      title: t('Three tries'),
      keywords: t('depot stuck'),
      text: t(
        'Nothing out on the ring? You get three tries at a six. Cans already home don’t count, and stay put for these rolls.',
      ),
    },
    {
      id: 'BE-4',
      title: t('Which can moves'),
      keywords: t('forced must move obligation'),
      text: t(
        'One can takes the full roll. First, clear your start square. Next, a six brings a can out of the depot. Next, strike if you can, even your own can. If none of that applies, the choice is yours.',
      ),
    },
    {
      id: 'BE-5',
      title: t('Strike!'),
      keywords: t('hit capture knock out kick glass'),
      text: t(
        'Land on a can and drink 250 ml of it. Back to its depot it goes, and a second strike empties it for good. Hopping over a can does no harm.',
      ),
    },
    {
      id: 'BE-6',
      title: t('The house'),
      keywords: t('home safe overshoot jump'),
      text: t(
        'Nobody can strike you here. You need a roll that fits: no overshooting, and no hopping over cans inside. In each-against-each, a can slides to the back to make room.',
      ),
    },
    {
      id: 'BE-7',
      title: t('Sixes'),
      keywords: t('6 again extra roll'),
      text: t(
        'Move a six and you roll again, as long as you have a can left to bring home. If no can is able to move, your turn is over, six or not.',
      ),
    },
    {
      id: 'BE-8',
      title: t('Winning'),
      keywords: t('win tie draw roll-off'),
      text: t(
        'When every can is home or empty, the most cider in the house wins. On a tie, share the glory or roll off for it.',
      ),
    },
  ],
});
