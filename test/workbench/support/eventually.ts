/**
 * Tries `check` until it neither throws nor returns `false`, and resolves to what it returned.
 * After `timeout` milliseconds it rejects with the last failure.
 */
export async function eventually<T>(check: () => T | Promise<T>, timeout = 20_000): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    try {
      const result = await check();
      if (result === false) throw new Error(`Never became true: ${String(check)}`);
      return result;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 40));
  }
}
