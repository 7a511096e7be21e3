package nonet;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.HashMap;
import java.util.Map;

/** The student's classes. Each case loads them anew, so that their static fields start anew. */
final class Program {
  private static final MethodType MAIN_TYPE = MethodType.methodType(void.class, String[].class);

  private final Map<String, byte[]> classes = new HashMap<>();
  private final long stackSize;
  private final String mainClass;
  private final MethodHandle threadConstructor;

  Program(long stackSize, String mainClass, String[] files) throws Exception {
    this.stackSize = stackSize;
    this.mainClass = mainClass;
    for (String file : files) {
      classes.put(file.substring(0, file.lastIndexOf('.')).replace('/', '.'), read(file));
    }
    // Stack traces leave out the frames of a hidden class.
    var hidden = MethodHandles.lookup().defineHiddenClass(read("nonet/MainThread.class"), true);
    threadConstructor =
        hidden.findConstructor(
            hidden.lookupClass(),
            MethodType.methodType(void.class, MethodHandle.class, String[].class, long.class));
  }

  private static byte[] read(String file) throws IOException {
    try (InputStream stream = Program.class.getClassLoader().getResourceAsStream(file)) {
      return stream.readAllBytes();
    }
  }

  /** None of the student's code runs until the thread is started. */
  Thread newThread(String[] arguments) throws Throwable {
    Class<?> start = new Loader().loadClass(mainClass);
    MethodHandle main =
        MethodHandles.privateLookupIn(start, MethodHandles.lookup())
            .findStatic(start, "main", MAIN_TYPE);
    return (Thread) threadConstructor.invoke(main, arguments, stackSize);
  }

  private final class Loader extends ClassLoader {
    Loader() {
      super(null);
      SharedState.nameLikeTheUsualLoader(this);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.equals(Hooks.class.getName())) return Hooks.class;
      byte[] code = classes.get(name);
      if (code == null) return Class.forName(name, false, null);
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      int before = IdentityHashes.count();
      Class<?> defined = defineClass(name, code, 0, code.length);
      // Linking a lambda needs the hash codes of the types that it names.
      defined.hashCode();
      defined.arrayType().hashCode();
      IdentityHashes.setCount(before);
      return defined;
    }
  }
}
