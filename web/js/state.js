// The app's `data-state`. It is JavaScript, since the build runs it too.

/** The state is what the page last said, or `working` while any of its parts is on the way. @param {HTMLElement} root */
export function trackState(root) {
  let said = "working";
  let awaited = 0;
  const show = () => void (root.dataset.state = awaited > 0 ? "working" : said);
  return {
    /** @param {string} state */
    setState(state) {
      said = state;
      show();
    },
    /** @param {number} more Below 0 for parts that have come or failed. */
    awaitParts(more) {
      awaited += more;
      show();
    },
  };
}
