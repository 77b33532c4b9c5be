import type { SaveStore } from '../../save/SaveStore';
import type { Settings } from '../../save/sections/settings';
import type { Language } from '../../text/language';
import type { UrlOptions } from '../boot/readUrlOptions';

export type ActiveSettings = Settings & { readonly language: Language };

/** The settings in force. A URL option wins over the saved one until the player changes that setting. */
export class Preferences {
  private overrides: Pick<UrlOptions, 'language' | 'quality'>;

  constructor(
    private readonly save: SaveStore,
    url: UrlOptions,
    private readonly browserLanguage: string,
  ) {
    this.overrides = url;
  }

  get current(): ActiveSettings {
    const { settings } = this.save.data;
    return {
      ...settings,
      language: this.overrides.language ?? settings.language ?? (/^ko\b/i.test(this.browserLanguage) ? 'ko' : 'en'),
      quality: this.overrides.quality ?? settings.quality,
    };
  }

  change(change: Partial<Settings>): void {
    const { language, quality } = this.overrides;
    this.overrides = {
      language: change.language ? undefined : language,
      quality: change.quality ? undefined : quality,
    };
    this.save.update({ settings: { ...this.save.data.settings, ...change } });
  }
}
