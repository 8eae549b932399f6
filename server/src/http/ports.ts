import { createApp, type Parts } from './app.js';
import { listen, type Listening } from './listen.js';

export interface OpenPorts extends Listening {
  metricsUrl?: string;
}

/** Listens on the public port, and on that of the metrics if there is one. Only then is their library loaded. */
export async function openPorts(parts: Parts): Promise<OpenPorts> {
  const { host, port, metricsPort } = parts.settings;
  if (metricsPort === undefined) return listen(createApp(parts), host, port);

  const metrics = (await import('./metrics.js')).createMetrics(parts.store, parts.streams);
  const ofMetrics = await listen(metrics.app, host, metricsPort);
  const ofPublic = await listen(createApp(parts, metrics), host, port).catch(async (error) => {
    await ofMetrics.close(0);
    throw error;
  });
  return {
    url: ofPublic.url,
    metricsUrl: `${ofMetrics.url}/metrics`,
    async close(patience) {
      await Promise.all([ofPublic.close(patience), ofMetrics.close(patience)]);
    },
  };
}
