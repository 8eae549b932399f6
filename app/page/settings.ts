/** `settings.json`. Whatever else it holds is set as attributes on the games and the pad. */
export interface Settings {
  /** As an absolute address. */
  server?: string;
  ranked: boolean;
  attributes: Record<string, string | number | boolean>;
}

type SettingsFile = Settings['attributes'] & { server?: string | null; ranked?: boolean };

/** A file that cannot be read leaves the app with no server, and says why in the console. */
export async function readSettings(): Promise<Settings> {
  try {
    const response = await fetch('settings.json');
    const { server, ranked = true, ...attributes } = (await response.json()) as SettingsFile;
    return { server: server ? new URL(server, location.href).href : undefined, ranked, attributes };
  } catch (error) {
    console.error('Generala: settings.json cannot be read:', error);
    return { ranked: false, attributes: {} };
  }
}
