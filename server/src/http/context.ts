import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';

interface Env {
  Bindings: HttpBindings;
  Variables: {
    /** Who is asking, as the limits count it. */
    address: string;
    /** What the header `Authorization: Bearer` carries, good or not. */
    token: string | undefined;
  };
}

export type App = Hono<Env>;

export type RequestContext = Context<Env>;

/** The headers of an answer whose JSON is written already. */
export const JSON_TYPE = { 'content-type': 'application/json' };
