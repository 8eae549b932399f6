import 'generala-widget';
import { createApp } from 'vue/dist/vue.esm-browser.js';
import { rollDie, SEATS } from './table.js';

const app = createApp({
  data: () => ({ points: 0, seats: SEATS }),
  methods: { rollDie },
  template: `
    <generala-game rules="family" :full-points="35" hints="false" :lang="points ? 'es' : 'en'"
      :players="seats" :rollDie="rollDie" @generala-score="points = $event.detail.points" />
    <output>{{ points }}</output>`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('generala-');
app.mount('main');
