// Rooms. The lazy entry fetches them when someone presses Invite, or comes with a room to enter.
export { room as english } from '../../locales/en/room.js';
export { RoomController } from './room-controller.js';
export { roomStyles as styles } from './room.styles.js';
