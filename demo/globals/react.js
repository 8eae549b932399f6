import { createElement, Fragment, useState } from 'react';
import { createRoot } from 'react-dom/client';

window.React = { createElement, Fragment, useState };
window.ReactDOM = { createRoot };
