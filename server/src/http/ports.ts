import { createApp } from './app.js';
import type { Feature, Services } from './feature.js';
import { listen, type Listening } from './listen.js';

export interface OpenPorts extends Listening {
  metricsUrl?: string;
}

/** Listens on the public port, and on that of the metrics if there is one. Only then is their library loaded. */
export async function openPorts(services: Services, features: Feature[]): Promise<OpenPorts> {
  const { host, port, metricsPort } = services.settings;
  if (metricsPort === undefined) return listen(createApp(services, features), host, port);

  const metrics = (await import('./metrics.js')).createMetrics(services, features);
  const ofMetrics = await listen(metrics.app, host, metricsPort);
  const ofPublic = await listen(createApp(services, features, metrics), host, port).catch(async (error) => {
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
