import type { Localized } from './language';

const ko = {
  title: '광고',
  standIn: '앱에서는 이 자리에 짧은 광고가 나와요. 웹에서는 그냥 드릴게요.',
  claim: '보상 받기',
};

const en: typeof ko = {
  title: 'Ad',
  standIn: 'In the app, a short ad would play here. On the web, it is on the house.',
  claim: 'Claim the reward',
};

export const adsText: Localized<typeof ko> = { ko, en };
