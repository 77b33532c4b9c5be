import { childScope } from '../../platform/childScope';
import type { Decor } from '../../rules/myCafe/types';
import { commonText } from '../../text/common';
import { formatWon } from '../../text/formats';
import { messageOf } from '../../text/messageOf';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { findCafe } from '../cafeIndex';
import { playRush } from '../rush/playRush';
import type { Exits, Services } from '../Services';
import { showDownloadFailed, showLoading } from '../showDownload';
import { showNotice } from '../showNotice';
import { AfterHours } from './AfterHours';
import { dresserOf } from './dressing';
import { type Challenge, type Link, type LinkFault, readLink } from './links';

function refuse({ gui }: Services, exits: Exits, fault: LinkFault | 'unknownCafe'): void {
  showNotice(
    gui,
    (language) => {
      const words = myCafeText[language];
      return {
        title: words.linkFailed,
        message: `${words.linkFaults[fault]} ${words.untouched}`,
        choices: [{ label: commonText[language].home, onPress: exits.goHome }],
      };
    },
    { signal: exits.signal, dismissible: false },
  );
}

function visit(services: Services, exits: Exits, decor: Decor): void {
  const { cafe, gui, effects } = services;
  const words = myCafeText[gui.viewport.language];
  cafe.props.restore();
  const isWhole = dresserOf(cafe).fit(decor).changes.length === decor.layout.changes.length;
  new AfterHours(services, exits, decor.name);
  effects.toast(isWhole ? words.visiting : words.partlyShown);
}

function offerChallenge(services: Services, exits: Exits, challenge: Challenge): void {
  showNotice(
    services.gui,
    (language) => ({
      title: myCafeText[language].challengeTitle,
      message: myCafeText[language].challenged(formatWon(challenge.score)),
      choices: [
        { label: myCafeText[language].accept, onPress: () => playRush(services, exits, challenge) },
        { label: commonText[language].home, onPress: exits.goHome },
      ],
    }),
    { signal: exits.signal, dismissible: false },
  );
}

async function follow(services: Services, exits: Exits, link: Link): Promise<void> {
  const { cafes, gui } = services;
  const id = findCafe(link.mode === 'visit' ? link.layout.cafe : link.cafe)?.id;
  if (id === undefined) return refuse(services, exits, 'unknownCafe');
  const cafe = cafes.lend({}, id);
  if (cafe)
    return link.mode === 'visit'
      ? visit({ ...services, cafe }, exits, link)
      : offerChallenge({ ...services, cafe }, exits, link);
  const scope = childScope(exits.signal);
  const waiting = showLoading(gui, scope.signal, exits.goHome);
  const retry = (): void => {
    scope.abort();
    if (!exits.signal.aborted) void follow(services, exits, link);
  };
  await cafes.fetch(id, scope.signal).then(retry, (error: unknown) => {
    waiting.close();
    showDownloadFailed(gui, scope.signal, { onRetry: retry, onHome: exits.goHome, cause: messageOf(error) });
  });
}

/** Opens a friend's visit or challenge. Neither writes to the save. */
export function openLink(services: Services, exits: Exits, packed: string): void {
  const reading = readLink(packed);
  if ('fault' in reading) refuse(services, exits, reading.fault);
  else void follow(services, exits, reading.link);
}
