import { expect, it } from 'vitest';
import { isLoopback } from './addresses.ts';

it('counts as loopback only what cannot lead elsewhere', () => {
  const inside = ['127.0.0.1', '127.8.0.1', '::1', '0:0:0:0:0:0:0:1', 'LOCALHOST'];
  const outside = ['0.0.0.0', '::', '0', '192.0.2.1', '127.0.0.1.example.com', 'localhost.example.com'];
  expect([...inside, ...outside].filter(isLoopback)).toEqual(inside);
});
