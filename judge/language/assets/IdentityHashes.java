package nonet;

/**
 * Counts the objects that are given an identity hash code. Those codes order a HashSet of plain
 * objects, and differ from a new JVM's. With -XX:hashCode=3, each is one more than the last.
 */
final class IdentityHashes {
  private static int last;
  private static int count;

  private IdentityHashes() {}

  static void startCounting() {
    setCount(0);
  }

  static int count() {
    int next = new Object().hashCode();
    count += next - last - 1;
    last = next;
    return count;
  }

  /** Forgets the codes that were given since count() was called. The program never sees those. */
  static void setCount(int earlier) {
    last = new Object().hashCode();
    count = earlier;
  }
}
