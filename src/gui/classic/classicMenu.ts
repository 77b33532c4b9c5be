import { ChevronRight, Trophy } from 'lucide';
import { CLASSIC_GAMES, type ClassicBests, type ClassicGame } from '../../rules/classic/recordScore';
import { classicText } from '../../text/classic/classic';
import { drawing } from '../icons/drawing';
import { LOGO } from '../icons/emblems';
import { RUSH_DRAWINGS } from '../icons/ingredientDrawings';
import { column, grid, row } from '../kit/boxes';
import { button } from '../kit/button';
import { isCramped, modal } from '../kit/modal';
import { icon } from '../kit/picture';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface ClassicMenuModel {
  readonly bests: ClassicBests;
  readonly hasUnfinishedTray: boolean;
  onPlay(game: ClassicGame): void;
  onClose(): void;
}

const LOOKS = {
  shift: { art: LOGO, fill: ['#F1F8EA', '#CFE3CF'] },
  tray: { art: RUSH_DRAWINGS.ice, fill: ['#39407A', '#16204A'] },
};

export function classicMenu(viewport: Viewport, model: ClassicMenuModel): Widget {
  const words = classicText[viewport.language];
  const { short } = viewport;
  const badge = isCramped(viewport) ? 48 : 68;
  const games = CLASSIC_GAMES.map((game, index) => {
    const { name, rule, points } = words.game[game];
    const best = model.bests[game];
    return button(name, () => model.onPlay(game), {
      key: game,
      autofocus: index === 0,
      gap: isCramped(viewport) ? 8 : 12,
      padding: [12, 8, 15, 12],
      skin: { radius: 18 },
      content: () => [
        column(
          {
            width: badge,
            height: badge,
            align: 'center',
            justify: 'center',
            skin: { fill: LOOKS[game].fill, radius: 18 },
          },
          [drawing(LOOKS[game].art, badge * 0.7)],
        ),
        column({ flex: 1, gap: 2 }, [
          text(name, { size: 22, display: true, color: COLORS.green, fit: true, silent: true }),
          game === 'tray' && model.hasUnfinishedTray
            ? caption(words.unfinished, { color: COLORS.green })
            : caption(rule),
          row({ gap: 4 }, [
            icon(Trophy, { size: 15, color: COLORS.goldText }),
            caption(best > 0 ? `${words.best} ${points(best)}` : words.noBest, { color: COLORS.goldText }),
          ]),
        ]),
        icon(ChevronRight, { color: COLORS.leaf }),
      ],
    });
  });
  return modal(viewport, {
    key: 'classic',
    title: words.title,
    maxWidth: short ? 720 : 480,
    onClose: model.onClose,
    body: [text(words.intro), grid({ columns: short ? 2 : 1, gap: 8 }, games)],
  });
}
