// Set SCREENSHOTS to a folder to keep pictures of the editor and the posts.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { useWordPress } from './support/wordpress-fixture.js';
import { RELEASES } from './support/wordpress-releases.js';
import { absenceTests } from './wordpress/absence.js';
import { editorTests } from './wordpress/editor.js';
import { faultTests } from './wordpress/faults.js';
import { installTests } from './wordpress/install.js';
import { reachTests } from './wordpress/reach.js';
import { textTests } from './wordpress/text.js';
import { typingTests } from './wordpress/typing.js';
import { valueTests } from './wordpress/values.js';

// A site takes a while to start, so all the tests of a release share one. The first of them installs the plugin.
for (const release of Object.keys(RELEASES)) {
  describe(`the plugin on the ${release} WordPress`, () => {
    const wp = useWordPress(release);
    const inEditor = [editorTests, faultTests, reachTests, textTests];
    for (const tests of [installTests, ...inEditor, valueTests, typingTests, absenceTests]) tests(wp);

    test('leaves nothing in the PHP log', () => {
      assert.deepEqual(
        wp.site
          .log()
          .split('\n')
          .filter((line) => /plugins\/fishing-time|Fatal|incorrectly/.test(line)),
        [],
      );
    });
  });
}
