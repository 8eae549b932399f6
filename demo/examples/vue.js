// With a bundler: import 'generala-widget', and createApp from 'vue'.
const { createApp } = window.Vue;

const app = createApp({
  data: () => ({
    hints: true,
    totals: [0, 0],
    seats: [
      { name: 'Ana', level: null },
      { name: 'Tito', level: 'expert' },
    ],
  }),
  template: `
    <p class="row">
      <input id="hints" type="checkbox" v-model="hints" />
      <label for="hints">Hints</label>
      <output>Vue sees {{ totals.join(' to ') }}.</output>
    </p>
    <generala-game
      storage-key="vue"
      :hints="hints"
      :players="seats"
      @generala-change="totals = $event.detail.state.totals"
    />`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('generala-');
app.mount('#app');
