import { register } from './register.js';

export * from './elements.js';

register();
