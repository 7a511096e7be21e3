package nonet;

import java.lang.invoke.MethodHandle;

/** Calls a program's main method. */
final class MainThread extends Thread {
  private final MethodHandle main;
  private final String[] arguments;

  MainThread(MethodHandle main, String[] arguments, long stackSize) {
    super(null, null, "main", stackSize);
    this.main = main;
    this.arguments = arguments;
  }

  @Override
  public void run() {
    try {
      main.invokeExact(arguments);
    } catch (Throwable thrown) {
      getUncaughtExceptionHandler().uncaughtException(this, thrown);
    }
  }
}
