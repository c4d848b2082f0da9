import type { RulePage } from '../../../match/rule-page.ts';
import type { Wording } from '../../../text/index.ts';
import { forfeitWords } from './forfeit.ts';
import { toGoAfterSink } from './score.ts';
import type { StandingOptions } from './types.ts';

export const standingPage = (
  { t }: Wording,
  { target, margin, points, pointsInCup, forfeit }: StandingOptions,
): RulePage => ({
  title: t('Standing Beer Die'),
  tagline: t('Sky-high tosses, one-handed catches.'),
  intro: t(
    'Two against two, on your feet, a cup at each corner. Toss the die high onto their half, and score if it bounces off and they don’t catch it. Sink it in a cup for {sink}. Play to {target}, win by {margin}.',
    { sink: points.sink, target, margin },
  ),
  rules: [
    {
      id: 'ST-1',
      title: t('High or low'),
      keywords: t('first start call'),
      text: t('One team calls a roll: low is 1 to 3, high is 4 to 6. Get it right and you toss first.'),
    },
    {
      id: 'ST-2',
      title: t('Taking turns'),
      keywords: t('retoss redo order'),
      text: t(
        'You and your partner toss once each, in any order, and then it’s their go. Can’t agree whether it was short? Retoss.',
      ),
    },
    {
      id: 'ST-3',
      title: t('In and out'),
      keywords: t('bounce out plastic glass'),
      text: t(
        'A die that stays in a cup is sunk. If it jumps back out, plastic still counts as sunk, but glass is only a tink.',
      ),
    },
    {
      id: 'ST-4',
      title: t('Self-sink'),
      keywords: t('forfeit own cup'),
      text: t(
        'Toss it short into your own team’s cup and you owe the table’s forfeit, “{forfeit}”. If it was your partner’s cup, so do they. Refuse, and your team loses.',
        { forfeit: forfeitWords(forfeit, t) },
      ),
    },
    {
      id: 'ST-5',
      title: t('Dead tosses'),
      keywords: t('low short line height'),
      text: t(
        'Too low, short or on the line: no points. If a short or line toss that was high enough still ends up sunk in their cup, its owner kills and fills: finish the drink and pour another.',
      ),
    },
    {
      id: 'ST-6',
      title: t('Sink!'),
      keywords: t('sunk splash plunk'),
      text: t(
        'A good toss or a kicked die sunk in their cup scores {sink}. If it comes back and sinks in one of yours, there are no points and its owner kills and fills.',
        { sink: points.sink },
      ),
    },
    {
      id: 'ST-7',
      title: t('Points'),
      keywords: t('tink field goal fieldgoal trap catch caught drop bobble pick tackle foul score scoring win margin'),
      text: t(
        '{plain, plural, one {# point} other {# points}} if they don’t catch it, {tink} with a tink off their cup, or {fieldGoal} with a field goal back between yours. Catch one-handed, clear of the table, with no trap and no bobble that your table bans. Hit your own cup or foul a defender and you get nothing. Picks and tackles are fouls unless your table allows them; a moving pick always is. Reach the target {margin} ahead to win.',
        { plain: points.plain, tink: points.tink, fieldGoal: points['field-goal'], margin },
      ),
    },
    {
      id: 'ST-8',
      title: t('FIFA'),
      keywords: t('kick foot header soccer football'),
      text: t(
        'They missed the table? Kick it up! If your partner catches it within 3 touches of foot or head, you score {fifa}. You get 3 of these a match, and never the winner. Drop it after it hits your half or your cups, and they score {failed}.',
        { fifa: points.fifa, failed: points['failed-fifa'] },
      ),
    },
    {
      id: 'ST-9',
      title: t('Kill and fill'),
      keywords: t('drink beer chug refill'),
      text: t(
        'For every {cup, plural, one {# point} other {# points}} against you, you both finish your drinks and refill. A sink makes you do it at once, and the next is then {next, plural, one {# point} other {# points}} away in a match to {target}.',
        { cup: pointsInCup, next: toGoAfterSink({ pointsInCup, target }), target },
      ),
    },
    {
      id: 'ST-10',
      title: t('Spitting fives'),
      keywords: t('spit'),
      text: t(
        'A table rule. After a sink, the cup’s owner rolls the die out onto the table. A 5 means one more drink.',
      ),
    },
    {
      id: 'ST-11',
      title: t('Blitz'),
      keywords: t('block free shot'),
      text: t(
        'Once a match, when it’s your toss, take a free shot at their cups. They may block it. Sink it and the owner kills and fills. No points, and you still get your toss.',
      ),
    },
    {
      id: 'ST-12',
      title: t('Skunked'),
      keywords: t('shutout pizza forfeit'),
      text: t('Lose on points without scoring any, and you owe a pizza or the table’s forfeit, “{forfeit}”.', {
        forfeit: forfeitWords(forfeit, t),
      }),
    },
  ],
});
