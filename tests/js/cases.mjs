// The runner for the tests in JavaScript. ONLY=word picks the cases whose names have the word.
let passed = 0;
let failed = 0;

export async function test(name, run) {
  if (!name.includes(process.env.ONLY ?? "")) return;
  try {
    await run();
    passed++;
  } catch (error) {
    failed++;
    console.log(`FAIL ${name}\n${error.stack}`);
  }
}

export function finish() {
  console.log(`${passed} passed, ${failed} failed`);
  process.exit(failed > 0 || passed === 0 ? 1 : 0);
}
