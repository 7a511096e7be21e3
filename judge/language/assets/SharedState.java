package nonet;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;

/** The little of the library's own state that an allowed program can change or see. */
final class SharedState {
  private static final Locale LOCALE = Locale.getDefault();
  private static final Locale FORMAT = Locale.getDefault(Locale.Category.FORMAT);
  private static final SplittableRandom RANDOM = new SplittableRandom();

  private static final Object UNSAFE;
  private static final Method PUT_REFERENCE;
  private static final Object LOADER_NAME_OFFSET;
  private static final AtomicLong SEED_SEQUENCE;

  static {
    try {
      Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe");
      UNSAFE = unsafe.getMethod("getUnsafe").invoke(null);
      PUT_REFERENCE = unsafe.getMethod("putReference", Object.class, long.class, Object.class);
      LOADER_NAME_OFFSET =
          unsafe
              .getMethod("objectFieldOffset", Class.class, String.class)
              .invoke(UNSAFE, ClassLoader.class, "nameAndId");
      new Random().nextInt();
      Field sequence = Random.class.getDeclaredField("seedUniquifier");
      Object offset = unsafe.getMethod("staticFieldOffset", Field.class).invoke(UNSAFE, sequence);
      SEED_SEQUENCE =
          (AtomicLong)
              unsafe
                  .getMethod("getReference", Object.class, long.class)
                  .invoke(UNSAFE, Random.class, offset);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  private SharedState() {}

  static void reset() {
    Locale.setDefault(LOCALE);
    Locale.setDefault(Locale.Category.FORMAT, FORMAT);
    // The seeds of new Random objects would tell how many came before.
    SEED_SEQUENCE.set(RANDOM.nextLong() | 1);
  }

  /** A ClassCastException quotes the loader's name, which would have a number that counts up. */
  static void nameLikeTheUsualLoader(ClassLoader loader) {
    try {
      PUT_REFERENCE.invoke(UNSAFE, loader, LOADER_NAME_OFFSET, "'app'");
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }
}
