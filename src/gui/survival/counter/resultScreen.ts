import { Gift, Play, Share2 } from 'lucide';
import { MENU } from '../../../content/survival/menu';
import { craftGrade, tipMultiplier } from '../../../rules/brewing/rewards';
import { canBoostTip } from '../../../rules/survival/counterMoves';
import type { Bucket, Fault } from '../../../rules/survival/judge';
import type { Order } from '../../../rules/survival/menuTypes';
import { dayFactor } from '../../../rules/survival/receiptFor';
import { orderOf, takingsOf } from '../../../rules/survival/runQueries';
import { CUSTOMERS_PER_DAY, type Receipt, type Run } from '../../../rules/survival/types';
import { gamesText } from '../../../text/brewing/games';
import type { Language } from '../../../text/language';
import { leavesText } from '../../../text/myCafe/leavesText';
import { keepsakeName } from '../../../text/myCafe/offeringName';
import { counterText } from '../../../text/survival/counterText';
import { percentChange } from '../../../text/survival/effectText';
import { namesIn } from '../../../text/survival/namesIn';
import { lessonsOf } from '../../../text/survival/readLine';
import { gradeStars } from '../../brewing/grades';
import { card, column, row, scroll } from '../../kit/boxes';
import { button, iconButton, primaryButton } from '../../kit/button';
import { popIn } from '../../kit/motions';
import { icon } from '../../kit/picture';
import { caption, chip, heading, text } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { leavesLine } from '../../myCafe/leavesLine';
import { COLORS } from '../../theme';
import { drinkPicture } from '../art/drinkPicture';
import { colorOf, figureLine, signedDollars } from '../figures';
import type { Page } from '../Page';
import { counterLayout, deskPanel, framingOf } from './counterLayout';
import { reactionOf, recalledAs } from './guestWords';

const VERDICTS = {
  perfect: { color: COLORS.goldText, fill: COLORS.paleGold },
  great: { color: COLORS.green, fill: COLORS.sage },
  good: { color: COLORS.green, fill: COLORS.sage },
  not_bad: { color: COLORS.muted, fill: COLORS.cream },
  bad: { color: COLORS.red, fill: '#FCE4DE' },
} as const satisfies Record<Bucket, unknown>;

function faultLine(language: Language, { kind, points, about }: Fault): Widget {
  const names = namesIn(language);
  const nameOf = kind.endsWith('Tags') ? names.tag : kind === 'tooLow' || kind === 'tooHigh' ? names.axis : null;
  const what = nameOf ? about.map(nameOf).join(', ') : names.ingredients(about, ', ');
  return figureLine(counterText[language].faults[kind](what), `-${points}`, {
    size: 13,
    color: COLORS.red,
  });
}

function drinkCard(label: string, name: string, cup: readonly string[]): Widget {
  return row({ flex: 1, gap: 4 }, [
    drinkPicture(cup, 40),
    column({ flex: 1, align: 'start' }, [caption(label, { size: 12 }), text(name, { size: 15, display: true })]),
  ]);
}

function drinks(language: Language, run: Run, { judgement, discovered }: Receipt): Widget {
  const words = counterText[language];
  const names = namesIn(language);
  const { made, wanted, byTheBook, bucket } = judgement;
  const wantedLabel = MENU.line(orderOf(run)).want.policy === 'exact' ? words.wanted : words.wouldDo;
  return row({ gap: 6 }, [
    drinkCard(words.made, byTheBook ? names.drink(made) : words.nearly(names.drink(made)), run.visit.cup),
    bucket !== 'perfect' && drinkCard(wantedLabel, names.drink(wanted), MENU.drink(wanted).cup),
    bucket === 'perfect' && discovered && chip(words.discovered, { fill: COLORS.paleGold, color: COLORS.goldText }),
  ]);
}

function takings(language: Language, run: Run, receipt: Receipt): Widget {
  const words = counterText[language];
  const { visit } = run;
  const today = dayFactor(MENU, run, receipt.judgement);
  const lines: readonly (readonly [string, number, boolean])[] = [
    [words.paid, receipt.paid, true],
    [words.tip, receipt.tip, true],
    [words.art, receipt.artBonus, receipt.artBonus > 0],
    [words.insurance, receipt.insurance, receipt.insurance > 0],
    [words.ingredients, -visit.spent, true],
    [words.profit, takingsOf(receipt) - visit.spent, true],
  ];
  const cells = lines
    .filter(([, , shown]) => shown)
    .map(([label, amount]) =>
      column({ align: 'center', twin: { role: 'group', label } }, [
        caption(
          label === words.tip && amount > 0 && today !== 1 ? `${label} (${words.today(percentChange(today))})` : label,
          { size: 12 },
        ),
        text(signedDollars(amount), { size: label === words.profit ? 19 : 15, display: true, color: colorOf(amount) }),
      ]),
    );
  return row({ justify: 'evenly', gap: 6, padding: [4, 2], skin: { fill: COLORS.cream, radius: 12 } }, cells);
}

/** The order's score says whether it was the right drink. The craft's grade says how well it was made. */
function marks(
  language: Language,
  { visit: { games } }: Run,
  { judgement: { bucket, score } }: Receipt,
  isLow: boolean,
): Widget {
  const words = counterText[language];
  const { color, fill } = VERDICTS[bucket];
  const grade = craftGrade(games);
  const rank = games.find(({ kind }) => kind === 'latteArt')?.rank;
  const craft = [
    grade && words.tipFactor(String(Number(tipMultiplier(games).toFixed(2)))),
    rank && words.artRank(rank),
  ].filter(Boolean);
  const mark = (label: string, detail: string, skin: string, verdict: Widget): Widget =>
    column(
      {
        flex: 1,
        align: 'center',
        justify: 'between',
        padding: [isLow ? 1 : 3, 4],
        skin: { fill: skin, radius: 12 },
        twin: { role: 'group', label },
      },
      [caption(detail ? `${label} · ${detail}` : label, { size: 12, color: COLORS.ink, textAlign: 'center' }), verdict],
    );
  return row({ gap: 6, align: 'stretch', shrink: false }, [
    mark(
      words.order,
      words.score(score),
      fill,
      heading(words.buckets[bucket], { key: 'verdict', size: isLow ? 18 : 22, color, motion: popIn(120) }),
    ),
    mark(
      words.craft,
      craft.join(' · '),
      COLORS.cream,
      grade
        ? { ...gradeStars(grade, isLow ? 18 : 22), twin: { role: 'img', label: gamesText[language].grades[grade] } }
        : caption(rank ? gamesText[language].rank(rank) : words.noCraft, { size: 14, padding: [3, 0] }),
    ),
  ]);
}

/** Which words meant what, and what the drink that they led to is made of. */
function lessons(language: Language, order: Order, { judgement: { bucket, made, wanted } }: Receipt): Widget {
  const names = namesIn(language);
  const line = MENU.line(order);
  const answer = bucket === 'perfect' ? made : wanted;
  const { cup, tags } = MENU.drink(answer);
  const why =
    line.want.policy === 'vibe'
      ? tags.map((tag) => `#${names.tag(tag)}`).join(' ')
      : cup.length > 1
        ? names.ingredients(cup, ' + ')
        : names.aboutRecipe(answer.recipe);
  const recalled = recalledAs(language, order);
  return card({ padding: [6, 10], gap: 1, twin: { role: 'group', label: counterText[language].clues } }, [
    ...lessonsOf(line[language]).map((clue) => text(`“${clue.words}” → ${clue.meaning}`, { size: 13 })),
    recalled !== null && text(recalled, { size: 13 }),
    text(`${names.drink(answer)}: ${why}`, { size: 13, color: COLORS.green }),
  ]);
}

function storyNote(language: Language, { customer }: Order, { turn }: Receipt): Child {
  const words = counterText[language];
  const { story } = MENU.customer(customer);
  if (!story || !turn) return null;
  if (turn !== 'end') return caption(words.toBeContinued, { size: 12, color: COLORS.goldText });
  return row({ key: 'keepsake', gap: 6, padding: [5, 8], skin: { fill: COLORS.paleGold, radius: 10 } }, [
    icon(Gift, { size: 20, color: COLORS.goldText }),
    text(words.keepsake(keepsakeName(story.keepsake, language)), { size: 14, flex: 1 }),
  ]);
}

function actions(page: Page, run: Run): Widget {
  const words = counterText[page.viewport.language];
  const label = run.slot + 1 < CUSTOMERS_PER_DAY ? words.nextCustomer : words.closeUp;
  return row({ key: 'actions', gap: 6, align: 'stretch' }, [
    iconButton(Share2, leavesText[page.viewport.language].share, page.shareCup, { key: 'share' }),
    page.hasAds &&
      canBoostTip(run) &&
      button(words.boostTip, () => page.watchAd('tip_boost'), {
        key: 'boost',
        icon: Play,
        size: 13,
        gap: 4,
        flex: 1,
        padding: [4, 6, 7, 6],
      }),
    primaryButton(label, () => page.send({ type: 'next' }), { key: 'next', flex: 1, minHeight: 48 }),
  ]);
}

export function resultScreen(page: Page, run: Run, receipt: Receipt): Widget {
  const { language, height } = page.viewport;
  const words = counterText[language];
  const order = orderOf(run);
  const { bucket, score, faults } = receipt.judgement;
  const { color, fill } = VERDICTS[bucket];

  const desk = deskPanel(
    'result',
    [
      marks(language, run, receipt, height < 480),
      scroll({ key: 'why', gap: 6 }, [
        takings(language, run, receipt),
        drinks(language, run, receipt),
        lessons(language, order, receipt),
        faults.length > 0 &&
          column(
            { gap: 1, padding: [0, 4] },
            faults.map((fault) => faultLine(language, fault)),
          ),
        leavesLine(language, page.leavesFor(receipt)),
      ]),
      actions(page, run),
    ],
    {
      padding: [8, 12, 10, 12],
      gap: 6,
      maxHeight: framingOf(page.viewport) === 'sideways' ? '100%' : Math.max(330, height * 0.58),
    },
  );
  const badge = chip(`${words.buckets[bucket]} ${words.score(score)}`, { color, fill });
  return counterLayout(page, run, {
    speech: {
      speaker: MENU.customer(order.customer).name[language],
      words: reactionOf(language, order, receipt),
      badge,
      notes: [storyNote(language, order, receipt)],
    },
    desk,
  });
}
