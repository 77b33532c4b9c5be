import { Link as LinkIcon, Share2 } from 'lucide';
import type { Screen } from '../../gui/Gui';
import type { Choice } from '../../gui/kit/notice';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { cardScreen } from '../../gui/myCafe/menuScreens';
import { type CardContent, paintCard } from '../../gui/myCafe/paintCard';
import { type Shared, shareLink, sharePicture } from '../../platform/share';
import { LINK_PREFIX } from '../../platform/takeLink';
import { leavesText } from '../../text/myCafe/leavesText';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { findCafe } from '../cafeIndex';
import type { Services } from '../Services';
import { cafeNameOf } from './cafeNameOf';
import { type Challenge, type Link, LINK_LIMITS, writeLink } from './links';

export type SharingServices = Pick<Services, 'cafe' | 'gui' | 'effects' | 'save'>;

export interface Card extends Omit<CardContent, 'cafeName'> {
  /** Where it is not the player's own. */
  readonly cafeName?: string;
  readonly challenge?: Challenge | undefined;
}

function report({ effects, gui }: SharingServices, shared: Shared): void {
  if (shared !== 'sheet')
    effects.toast(myCafeText[gui.viewport.language][shared], shared === 'notShared' ? 'bad' : 'good');
}

export async function sendLink(services: SharingServices, link: Link): Promise<void> {
  const words = myCafeText[services.gui.viewport.language];
  // An app's page has no address that a friend could open.
  if (__PLATFORM__ !== 'web') return services.effects.toast(words.webOnly, 'bad');
  const packed = writeLink(link);
  if (!findCafe(link.mode === 'visit' ? link.layout.cafe : link.cafe))
    return services.effects.toast(words.fileCafe, 'bad');
  if (packed.length > LINK_LIMITS.packed) return services.effects.toast(words.linkFaults.tooLarge, 'bad');
  report(services, await shareLink(location.origin + location.pathname + LINK_PREFIX + packed));
}

export function showCard(services: SharingServices, { challenge, ...content }: Card, signal: AbortSignal): void {
  const { cafe, gui, save } = services;
  const room = cafe.snapshot();
  if (!room) return;
  const card = paintCard(room, { cafeName: cafeNameOf(save.data, gui.viewport.language), ...content });
  const onSend = (): void => void sharePicture(card, 'green-cup-cafe.png').then((shared) => report(services, shared));
  const view = (viewport: Viewport): Widget => {
    const words = myCafeText[viewport.language];
    const actions: Choice[] = [
      { label: words.sendPicture, icon: Share2, tone: 'green', autofocus: true, onPress: onSend },
      ...(challenge
        ? [{ label: words.challenge, icon: LinkIcon, onPress: () => void sendLink(services, challenge) }]
        : []),
    ];
    return cardScreen(viewport, { title: leavesText[viewport.language].share, card, actions, onClose: screen.close });
  };
  const screen: Screen = gui.show({ view }, signal);
}
