import { hash, randomBytes } from 'node:crypto';

export const sha256 = (text: string): string => hash('sha256', text);

export const randomHex = (bytes: number): string => randomBytes(bytes).toString('hex');
