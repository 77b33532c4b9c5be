import { TriangleAlert } from 'lucide';
import { mix } from '../../common/colors';
import { describeProblem } from '../../content/seasons/packFile';
import type { PackProblem, SeasonSummary } from '../../content/seasons/types';
import { MAX_STARS } from '../../rules/journey/types';
import { journeyText } from '../../text/seasons/journey';
import { seasonCardText } from '../../text/seasons/seasonCard';
import { card, column, row } from '../kit/boxes';
import { button } from '../kit/button';
import { modal } from '../kit/modal';
import { icon } from '../kit/picture';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { emblem } from './motifs';

export interface SeasonPickerModel {
  readonly seasons: readonly (SeasonSummary & { readonly stars: number })[];
  readonly chosen: string | undefined;
  readonly problems: readonly PackProblem[];
  onPick(id: string): void;
  onClose(): void;
}

/** A pack with a fault in every stage must not bury the seasons that work. */
const MAX_PROBLEMS = 6;

export function seasonPicker(viewport: Viewport, model: SeasonPickerModel): Widget {
  const { language } = viewport;
  const [words, cardWords] = [journeyText[language], seasonCardText[language]];
  const seasons = model.seasons.map(({ id, number, name, theme, stageCount, stars }) =>
    button(name[language], () => model.onPick(id), {
      key: `season:${id}`,
      selected: id === model.chosen,
      autofocus: id === model.chosen,
      gap: 12,
      padding: [12, 14, 15, 14],
      skin: {
        fill: theme.backgroundGradient.toReversed(),
        lip: mix(theme.backgroundGradient[0], '#000000', 0.4),
        radius: 18,
        ...(id === model.chosen && { border: theme.accentColor, borderWidth: 3 }),
      },
      content: () => [
        emblem(theme, 50),
        column({ flex: 1 }, [
          caption(`${cardWords.number(number)} · ${cardWords.stages(stageCount)}`, {
            size: 12,
            color: mix(theme.accentColor, COLORS.white, 0.4),
          }),
          text(name[language], { size: 24, display: true, color: COLORS.white, fit: true, silent: true }),
          text(words.starCount(stars, stageCount * MAX_STARS), { size: 14, color: '#FFDD75' }),
        ]),
      ],
    }),
  );
  const report =
    model.problems.length > 0 &&
    card({ skin: { fill: '#FBE6DF' } }, [
      row({ gap: 6 }, [
        icon(TriangleAlert, { color: COLORS.red, size: 18 }),
        text(words.brokenPack, { color: COLORS.red }),
      ]),
      ...model.problems
        .slice(0, MAX_PROBLEMS)
        .map((problem) => caption(describeProblem(problem), { color: COLORS.ink })),
    ]);
  const list = seasons.length > 0 ? seasons : [text(words.noSeason)];
  // Without a season on show, the report is why the picker is open.
  const body = model.chosen === undefined ? [report, ...list] : [...list, report];
  return modal(viewport, { key: 'seasons', title: words.seasons, onClose: model.onClose, body });
}
