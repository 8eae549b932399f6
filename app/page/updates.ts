/**
 * Registers the service worker. A new version waits until the app `isIdle`, and then the page is loaded again. A page
 * holds all its code from the start, so one that plays on meanwhile needs no file of either version.
 */
export class Updates {
  readonly #isIdle: () => boolean;
  #registration?: ServiceWorkerRegistration;
  #isOutdated = false;

  constructor(isIdle: () => boolean) {
    this.#isIdle = isIdle;
    const { serviceWorker } = navigator;
    let hasWorker = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      this.#isOutdated = hasWorker;
      hasWorker = true;
      this.apply();
    });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.apply();
      // An installed app may stay open for weeks. Offline, there is simply no update.
      else this.#registration?.update().catch(() => {});
    });
    serviceWorker.register('sw.js').then(
      (registration) => {
        this.#registration = registration;
        this.apply();
      },
      (error) => console.error('Generala will not work offline:', error),
    );
  }

  apply(): void {
    if (!this.#isIdle()) return;
    if (this.#isOutdated) location.reload();
    else this.#registration?.waiting?.postMessage('activate');
  }
}
