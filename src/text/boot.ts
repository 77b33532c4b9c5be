import type { Localized } from './language';

const ko = {
  loading: '카페를 여는 중…',
  stalled: '내려받기가 느리거나 멈췄어요. 더 기다리거나, 인터넷 연결을 확인하고 다시 시도해 주세요.',
  failed: '카페를 열지 못했어요',
  causes: {
    webgl: '이 브라우저에서 WebGL을 쓸 수 없어요. 하드웨어 가속을 켜거나 다른 브라우저로 열어 주세요.',
    physics: '물리 엔진(WebAssembly)을 불러오지 못했어요. 인터넷 연결을 확인하고, 브라우저가 최신인지 살펴봐 주세요.',
    sceneMissing: '카페 장면 파일을 찾지 못했어요. 인터넷 연결을 확인해 주세요.',
    sceneDamaged: '카페 장면 파일이 손상되었어요.',
    sceneNewer: '카페 장면 파일이 이 게임보다 새 버전이에요.',
    other: '게임을 불러오지 못했어요. 인터넷 연결을 확인해 주세요.',
  },
};

const en: typeof ko = {
  loading: 'Opening the café…',
  stalled: 'The download is slow or has stopped. Keep waiting, or check your connection and try again.',
  failed: 'The café could not open',
  causes: {
    webgl: 'WebGL is not available in this browser. Turn on hardware acceleration, or try another browser.',
    physics:
      'The physics engine (WebAssembly) did not load. Check your connection, and that your browser is up to date.',
    sceneMissing: "The café's scene file could not be found. Check your connection.",
    sceneDamaged: "The café's scene file is damaged.",
    sceneNewer: "The café's scene file is newer than this game.",
    other: 'The game did not load. Check your connection.',
  },
};

export const bootText: Localized<typeof ko> = { ko, en };
