import { createElement, Fragment, useCallback, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

window.React = { createElement, Fragment, useCallback, useState, useSyncExternalStore };
window.ReactDOM = { createRoot };
