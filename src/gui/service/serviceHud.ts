import { Footprints, Heart, HeartCrack, Pause } from 'lucide';
import { earnedSoFar } from '../../rules/service/state';
import { commonText } from '../../text/common';
import { formatWon } from '../../text/formats';
import { placeName, useName } from '../../text/service/describeFloor';
import { floorText } from '../../text/service/floorText';
import { TOAST_LANE } from '../effects/Toasts';
import { column, FILL_PARENT, panel, row, spacer } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { isCramped } from '../kit/modal';
import { icon } from '../kit/picture';
import { text } from '../kit/text';
import type { Child, Viewport, Widget } from '../kit/widget';
import { DARK_CHIP, stick } from '../shift/shiftHud';
import { COLORS } from '../theme';
import { dock, dockCells } from './dock';
import { HUD_KEYS, type ServiceHudModel } from './HudModel';
import { tablesInPlay, tickets } from './tickets';
import { trayNotes } from './trayNotes';

const GAP = 4;
/** Of the status panel, with its pause button. */
const STATUS_WIDTH = 196;
/** A dock has at most this many cells. */
const MOST_CELLS = 12;

function status({ language }: Viewport, { game: { state, terms }, onPause }: ServiceHudModel, options: Widget): Widget {
  const words = floorText[language];
  const [gone, takings] = [state.walkouts.length, formatWon(earnedSoFar(state))];
  const atDoor = state.parties.filter(({ phase }) => phase === 'door').length;
  const hearts = Array.from({ length: terms.walkouts }, (_, index) =>
    index < terms.walkouts - gone
      ? icon(Heart, { size: 14, color: COLORS.red, fill: '#F0705C' })
      : icon(HeartCrack, { size: 14, color: COLORS.muted }),
  );
  return panel(
    {
      key: 'status',
      row: true,
      align: 'center',
      padding: [1, 1, 1, 10],
      gap: 6,
      skin: { radius: 14 },
      unhurried: true,
      ...options,
    },
    [
      column({ flex: 1, gap: 1 }, [
        row({ justify: 'between' }, [
          text(words.day(terms.day), { size: 14, color: COLORS.green, display: true }),
          text(takings, {
            size: 14,
            color: COLORS.goldText,
            silent: true,
            twin: { role: 'img', label: words.takings(takings) },
          }),
        ]),
        row({ gap: 6 }, [
          { key: HUD_KEYS.clock, flex: 1, height: 7, twin: { role: 'img', label: words.atDoor(atDoor) } },
          row({ gap: 1, twin: { role: 'img', label: words.walkouts(gone, terms.walkouts) } }, hearts),
        ]),
      ]),
      iconButton(Pause, commonText[language].pause, onPause, { key: 'pause' }),
    ],
  );
}

function coach(
  viewport: Viewport,
  { lesson, game, walkKeys, useKey, hasCrosshair }: ServiceHudModel,
  isCompact: boolean,
): Widget {
  const { language, device } = viewport;
  const words = floorText[language];
  const { job, wait, isOnly } = lesson ?? {};
  const step = job
    ? words.next(placeName(game, job.place, language), useName(job.place, job.use, language))
    : wait && words.coach[wait];
  const how = hasCrosshair && device !== 'pad' ? words.coach.onFoot(walkKeys, useKey) : words.coach[device];
  // Always there, because a live region is read out only when it changes.
  return column({ key: 'coach', align: 'center', passThrough: true, twin: { role: 'group', live: true } }, [
    step !== undefined &&
      column(
        {
          padding: isCompact ? [3, 10] : [7, 16],
          maxWidth: '100%',
          ownSheet: true,
          skin: { fill: DARK_CHIP.fill, radius: 14 },
        },
        [
          text(step, { size: isCompact ? 14 : 18, color: '#FFE28A', textAlign: 'center' }),
          isOnly &&
            (job !== undefined || device !== 'touch') &&
            text(how, { size: isCompact ? 12 : 14, color: COLORS.white, textAlign: 'center' }),
        ],
      ),
  ]);
}

function legs({ device, language }: Viewport, model: ServiceHudModel, stickSize: number): Child {
  const run = iconButton(Footprints, floorText[language].run, model.onRun, {
    key: 'run',
    selected: model.isRunning,
    ownSheet: true,
  });
  return row({ key: 'legs', gap: 6, align: 'end', shrink: false }, [
    device === 'touch' && stick(model.stickTilt, stickSize, {}),
    !model.hasCrosshair && run,
  ]);
}

/** The café draws the tray itself, where this leaves room for it. */
function tray({ language }: Viewport, model: ServiceHudModel, width: number): Widget {
  return column({ key: 'inHand', passThrough: true, width, apart: true }, [
    { key: HUD_KEYS.tray, height: Math.round(width * 0.36) },
    trayNotes(model, language, width),
  ]);
}

function openView(children: readonly Child[]): Widget {
  return column({ key: HUD_KEYS.view, flex: 1, gap: GAP }, children);
}

/** Everything that is pressed lies under one thumb. */
function upright(viewport: Viewport, model: ServiceHudModel): Widget {
  const { language } = viewport;
  const cramped = isCramped(viewport);
  const edge = cramped ? 5 : 8;
  const width = Math.min(viewport.width, 520) - 2 * edge;
  const tables = tablesInPlay(model.game).length;
  const columns = cramped && tables * 48 <= width + GAP ? tables : Math.ceil(tables / 2);
  const cells = dockCells(model).length;
  const dockColumns = cells * 48 <= width + GAP ? cells : MOST_CELLS / 2;
  return column({ flex: 1, padding: edge, gap: GAP, width: width + 2 * edge, alignSelf: 'center' }, [
    status(viewport, model, {}),
    coach(viewport, model, true),
    openView([{ key: TOAST_LANE }]),
    row({ key: 'hands', align: 'end', justify: 'between' }, [
      legs(viewport, model, cramped ? 56 : 72),
      tray(viewport, model, Math.round(width * (cramped ? 0.52 : 0.56))),
    ]),
    tickets(model, language, { columns, width: (width + GAP) / columns - GAP, isSpelledOut: false }),
    dock(model, language, { columns: dockColumns, height: cramped ? 46 : 54 }, { width, apart: true }),
  ]);
}

function sideways(viewport: Viewport, model: ServiceHudModel): Widget {
  const { language, width, height } = viewport;
  const edge = height < 300 ? 5 : 8;
  const tables = tablesInPlay(model.game).length;
  const beside = width - 3 * edge - STATUS_WIDTH;
  const columns = tables * 48 <= beside + GAP ? tables : Math.ceil(tables / 2);
  const cell = height < 300 || columns < tables ? 45 : height < 380 ? 52 : 60;
  const dockColumns = dockCells(model).length > 9 ? 4 : 3;
  return column({ flex: 1, padding: edge, gap: GAP }, [
    row({ key: 'top', gap: edge, align: 'start' }, [
      status(viewport, model, { width: STATUS_WIDTH, apart: true }),
      tickets(model, language, { columns, width: (beside + GAP) / columns - GAP, isSpelledOut: false }, { flex: 1 }),
    ]),
    row({ key: 'below', flex: 1, align: 'stretch', gap: edge }, [
      column({ flex: 1, gap: GAP }, [
        coach(viewport, model, true),
        openView([{ key: TOAST_LANE }]),
        row({ key: 'hands', align: 'end', justify: 'between' }, [
          legs(viewport, model, height < 320 ? 56 : 80),
          tray(viewport, model, Math.round(Math.min(width * 0.28, height * 0.6))),
        ]),
      ]),
      dock(
        model,
        language,
        { columns: dockColumns, height: cell },
        { width: dockColumns * (cell + GAP + 2), alignSelf: 'end', apart: true },
      ),
    ]),
  ]);
}

function roomy(viewport: Viewport, model: ServiceHudModel): Widget {
  const { language, width } = viewport;
  const edge = 12;
  const [tables, cells] = [tablesInPlay(model.game).length, dockCells(model).length];
  const ticketWidth = Math.min(176, Math.floor((width - 3 * edge - STATUS_WIDTH + GAP) / tables) - GAP);
  const trayWidth = Math.round(Math.min(340, width * 0.26));
  const besideDock = trayWidth + 200;
  const columns = besideDock + cells * 58 <= width ? cells : MOST_CELLS / 2;
  return column({ flex: 1, padding: edge, gap: 8 }, [
    row({ key: 'top', gap: edge, align: 'start' }, [
      status(viewport, model, { width: STATUS_WIDTH, apart: true }),
      tickets(
        model,
        language,
        { columns: tables, width: ticketWidth, isSpelledOut: ticketWidth >= 140 },
        { width: tables * (ticketWidth + GAP) - GAP },
      ),
    ]),
    openView([{ key: TOAST_LANE }]),
    row({ key: 'hands', align: 'end', gap: 8 }, [
      legs(viewport, model, 88),
      spacer(),
      column({ gap: 8, width: Math.max(columns * 58, 380), align: 'center' }, [
        coach(viewport, model, false),
        dock(model, language, { columns, height: 56 }, { width: columns * 58, apart: true }),
      ]),
      spacer(),
      tray(viewport, model, trayWidth),
    ]),
  ]);
}

export function serviceHud(viewport: Viewport, model: ServiceHudModel): Widget {
  const { short, width, height } = viewport;
  const layout = short ? sideways : width >= 820 ? roomy : width > height * 1.15 && width >= 568 ? sideways : upright;
  return column({}, [
    { key: 'room', pin: FILL_PARENT, bleed: true, isPlaySurface: true, onPointer: model.onRoomPointer },
    layout(viewport, model),
  ]);
}
