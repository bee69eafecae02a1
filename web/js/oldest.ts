/** web/build.js writes the scripts and styles for these. */
export const NEEDS = "Safari 16.4 (iOS 16.4), Chrome 102, Firefox 114 or later";
