import { expect, test } from 'vitest';
import { MessageHub } from '../../protocol/message-hub.ts';
import { followInhabitants } from './retimed.ts';

const POSE = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
const DISPLAY = { id: 'a', type: 'minecraft:item_display', pose: POSE, equipment: {}, data: {}, interpolationTick: 97 };

test("the server's ticks reach a frame on its own clock, and a later message does not shift them", () => {
  const heard = new MessageHub();
  const at = followInhabitants(heard);
  const send = (gameTime, more) => heard.publish({ type: 'entities', gameTime, changed: [], removed: [], ...more });
  send(100, { changed: [DISPLAY] });
  expect(at(10).entities.get('a')?.interpolationTick).toBe(7);
  send(101, { patches: [{ id: 'a', pose: { ...POSE, x: 1 } }] });
  expect(at(15).entities.get('a')).toMatchObject({ interpolationTick: 7, pose: { x: 1 } });
  send(102, { patches: [{ id: 'a', interpolationTick: 102 }] });
  expect(at(16).entities.get('a')?.interpolationTick).toBe(16);
  const changed = [{ block: [0, 0, 0], data: {}, action: { kind: 'open', tick: 100 } }] as const;
  heard.publish({ type: 'block_entities', gameTime: 102, changed, removed: [] });
  expect(at(17).blockEntities.get('0,0,0')?.action?.tick).toBe(15);
  heard.clear();
  expect([at(18).entities.size, at(18).blockEntities.size]).toEqual([0, 0]);
});
