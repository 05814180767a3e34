// Runs first, and lets the page start only in a browser that has what it needs. Any other browser shows
// the page's own words on that, even if it cannot parse this.
const SMALLEST_VECTOR_CODE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

const isSupported =
  typeof DecompressionStream === "function" &&
  typeof WebAssembly === "object" &&
  WebAssembly.validate(new Uint8Array(SMALLEST_VECTOR_CODE)) &&
  CSS.supports("(width: 1cqw) and (color: color-mix(in srgb, red, blue))");
document.documentElement.classList.toggle("is-supported", isSupported);
