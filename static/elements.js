// The address that this entry was released under, for pages that import it with no bundler.
export * from './entries/elements.js';
