import 'generala-widget';
import { GeneralaGame } from 'generala-widget/elements';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp, h } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';

const attributes = { rules: 'family', hints: 'false' };
console.log(typeof GeneralaGame);
console.log(renderReact(createElement('generala-game', attributes)));
console.log(await renderVue(createSSRApp(() => h('generala-game', attributes))));
