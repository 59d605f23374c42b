/**
 * Tries `check` until it passes, and resolves to what it returned. It passes by returning something
 * truthy, or by asserting and returning nothing. After `timeout` milliseconds this rejects with the
 * last failure.
 *
 * A lookup that found nothing would look like a check that returns nothing, so the lint rule in
 * scripts/lib/clearVerdict.mjs refuses a check whose value can be `undefined`.
 */
export async function eventually<T>(check: () => T | Promise<T>, timeout = 20_000): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await check();
      if (result || result === undefined) return result;
      throw new Error(`Still ${result === '' ? 'empty' : String(result)}: ${String(check)}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}
