import { describe, it } from 'node:test';
import { expect } from 'chai';
import { FIELDS } from '../../dist/lib/engine/index.js';
import { fitField } from '../../dist/lib/render/field-layout.js';

describe('on an upright phone', () => {
  it('the lanes fill at least 55% of the height, from 5:8 to 9:19.5', () => {
    const field = FIELDS['mobile-tall'];
    const lanes = (field.laneEdges[5] - field.laneEdges[0]) * field.height;
    for (let height = 576; height <= 780; height += 12)
      expect((lanes * fitField(field, 360, height).scale) / height, `360 by ${height}`).to.be.at.least(0.55);
  });
});
