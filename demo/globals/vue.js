// The build with a template compiler.
import { createApp } from 'vue/dist/vue.esm-browser.prod.js';

window.Vue = { createApp };
