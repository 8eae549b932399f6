import './module-order.js';
import './index.js';
