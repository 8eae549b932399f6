// The script of a site that signs its users in. It is one file, so no game can load before it knows whom to ask.
import './sign-in.js';
import '../../src/entries/auto.js';
