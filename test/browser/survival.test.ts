import { expect, test } from '@jest/globals';
import { MENU } from '../../src/content/survival/menu';
import { orderOf } from '../../src/rules/survival/runQueries';
import { adsText } from '../../src/text/ads';
import { homeText } from '../../src/text/home';
import { readLine } from '../../src/text/survival/readLine';
import { chooseCup, idealCup, makeCup, resumeCampaign, savedRun } from '../../src/tools/browser/campaignMoves';
import { campaignWhen, saveOf } from '../../src/tools/browser/campaignSave';
import { PHONE } from '../../src/tools/browser/GameDriver';
import { useBrowser } from './support/useBrowser';

const { open } = useBrowser();

function announced(game) {
  return game.page
    .locator('main [aria-live]')
    .allTextContents()
    .then((parts) => parts.join(' '));
}

async function serveTheRest(game) {
  for (let run = await savedRun(game); run.phase === 'choosing'; run = await savedRun(game)) {
    await chooseCup(game, idealCup(run).slice(run.visit.cup.length));
    await makeCup(game);
    expect(await announced(game)).toContain('완벽! 100점');
    await game.press(/다음 손님|마감하기/);
  }
}

test('three days by touch, with a hint, a reload, a purchase and a payment', async () => {
  const campaign = campaignWhen(({ phase }) => phase === 'choosing', { bot: 'perfect' });
  const loan = {
    ...campaign.run!.loan,
    payments: [
      { day: 3, amount: 60 },
      { day: 8, amount: 900 },
    ],
  };
  const game = await open({
    device: PHONE,
    query: 'lang=ko&quality=low',
    save: saveOf({ ...campaign, run: { ...campaign.run!, loan, slot: 3 } }),
  });
  await game.seemBusy(true);
  await resumeCampaign(game);

  await game.press('힌트 $2');
  await chooseCup(game, idealCup(await savedRun(game)));
  const [before, shown] = [await game.saved(), await game.texts()];
  expect(shown).toEqual(expect.arrayContaining(['1일차', '현금 $8', '3일차 상환 $60 · 2일 남음', '우유 선반']));
  expect(await game.button('유제품').isDisabled()).toBe(true);
  expect(await game.layoutFaults()).toEqual([]);
  await game.reload();
  await game.seemBusy(true);
  await resumeCampaign(game);
  expect([await game.saved(), await game.texts()]).toEqual([before, shown]);

  await serveTheRest(game);
  expect(await game.dialog('1일차 정산').getByRole('group', { name: '힌트' }).textContent()).toBe('힌트-$2');
  await game.press('확인');
  await game.press('우유 선반 사기');
  expect(await game.layoutFaults()).toEqual([]);

  for (const day of [2, 3]) {
    await game.button('다음 날').and(game.page.locator(':enabled')).waitFor();
    await game.press('다음 날');
    await game.press('문 열기');
    expect(await game.button('유제품').isDisabled()).toBe(false);
    await serveTheRest(game);
    const purchases = await game.dialog(`${day}일차 정산`).getByRole('group', { name: '어젯밤 구매' }).textContent();
    expect(purchases).toBe(day === 2 ? '어젯밤 구매-$10' : '어젯밤 구매$0');
    await game.press('확인');
  }
  const { cash } = await savedRun(game);
  await game.press('$60 갚기');
  expect(await game.dialog('상점').textContent()).toContain(`현금 $${cash - 60}8일차 상환 $900`);
});

test('a lost run buys a perk that the next run feels, through the DOM mirror and the keyboard alone', async () => {
  const save = saveOf(campaignWhen(({ phase }) => phase === 'payment', { bot: 'spammer' }));
  const game = await open({ device: PHONE, query: 'lang=en&quality=low&seed=1', save });
  await game.seemBusy(true);
  const activate = async (...names) => {
    for (const name of names) await game.button(name).dispatchEvent('click');
  };
  const type = async (...keys) => {
    for (const key of keys) await game.page.keyboard.press(key);
  };

  await activate(homeText.en.modes.survival, 'Continue', 'Ad: 3 more days', 'Close');
  expect(await savedRun(game)).toEqual(save.campaign.run);
  await activate('Hand over the keys', 'Close down');
  expect(await game.dialog('Gone Broke').textContent()).toContain('car park');
  await activate('Perks', 'Buy Piggy bank', 'Close', 'Try again', 'Hard');
  expect(await announced(game)).toContain('Congratulations');
  for (let page = 0; page < 4; page++) await game.hesitate().then(() => type('Enter'));

  const run = await savedRun(game);
  expect(run).toMatchObject({ difficulty: 'hard', phase: 'choosing', day: 1, equipment: [] });
  expect(await game.texts()).toContain('Cash $30');
  expect(await announced(game)).toContain(readLine(MENU.line(orderOf(run)).en).spoken);

  await type('Escape');
  await activate('Settings');
  await game.dialog('Settings').waitFor();
  await type('Escape', 'Escape');
  const place = MENU.content.ingredients.findIndex(({ id }) => id === idealCup(run)[0]) + 1;
  await type('KeyM');
  expect(await announced(game)).toContain('It needs a base');
  await type('Digit1', 'Backspace', `Digit${place}`, 'KeyM');
  await game.button('Next guest').waitFor();
  expect(await announced(game)).toContain('Perfect! 100 pts');

  const { tips } = (await savedRun(game)).ledger;
  await activate('Ad: double tip', adsText.en.claim);
  await game.button('Ad: double tip').waitFor({ state: 'detached' });
  expect((await savedRun(game)).ledger.tips).toBe(2 * tips);
});
