import type { Page } from 'playwright-core';

/** Works the inspector's own controls, as an artist does. */
export class EditorDriver {
  constructor(readonly page: Page) {}

  async opened() {
    await this.page.getByRole('toolbar', { name: 'Café commands' }).waitFor({ timeout: 90_000 });
  }

  command(name: string) {
    return this.page.getByRole('toolbar', { name: 'Café commands' }).getByRole('button', { name, exact: true });
  }

  async tab(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click();
    return this.page.getByRole('tabpanel', { name });
  }

  /** Waits for the message after an action, and dismisses it. */
  async outcome(expected: RegExp) {
    const status = this.page.getByRole('status', { name: 'Outcome' });
    await status.getByText(expected).waitFor();
    const text = await status.innerText();
    await status.getByRole('button', { name: 'Dismiss' }).click();
    return text.trim();
  }

  async select(name: string) {
    await this.page.getByRole('searchbox').first().fill(name);
    await this.page.getByRole('treeitem', { name, exact: true }).first().getByText(name, { exact: true }).click();
  }

  /** Unfolds a vector or a colour among the properties, and types its parts. */
  async type(property: string, values: readonly number[]) {
    const unfold = { name: 'Expand/Collapse property' };
    const line = this.page.getByText(property, { exact: true }).locator('xpath=ancestor::div[.//button][1]');
    const fields = line.locator('..').locator('input[type=text]');
    if ((await fields.count()) === 0) await line.getByRole('button', unfold).click();
    for (const [index, value] of values.entries()) {
      await fields.nth(index).fill(String(value));
      await fields.nth(index).press('Enter');
    }
  }
}
