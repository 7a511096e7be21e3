package nonet;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** One run of the program. It has a doubt whenever a new JVM might have given another result. */
final class Attempt implements Thread.UncaughtExceptionHandler {
  private static final String SLOW = "its cases take too long to trust a warm time";
  private static final String HASHES = "it uses the hash code of an object that defines none";

  private static Attempt current;

  private final byte[] input;
  private final int outputLimit;
  private final Capture output = new Capture();
  private final Capture errors = new Capture();
  private boolean hasEnded;
  private int status;
  private int microseconds;
  private String doubt;

  Attempt(byte[] input, int outputLimit) {
    this.input = input;
    this.outputLimit = outputLimit;
  }

  void run(Program program, String[] arguments, int timeLimit) throws Throwable {
    current = this;
    SharedState.reset();
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
    System.setOut(output.printer("stdout"));
    System.setErr(errors.printer("stderr"));
    long start = System.nanoTime();
    Thread thread = program.newThread(arguments);
    thread.setUncaughtExceptionHandler(this);
    IdentityHashes.startCounting();
    thread.start();
    thread.join();
    if (IdentityHashes.count() != 0 && doubt == null) doubt = HASHES;
    end(0, null);
    microseconds = (int) Math.min(Integer.MAX_VALUE, (System.nanoTime() - start) / 1000);
    if (microseconds > timeLimit && doubt == null) doubt = SLOW;
  }

  /** Nothing that the program does after this counts, even if it catches the error. */
  static Error exit(int status) {
    current.end(status & 0xff, null);
    return new Error("exit");
  }

  private void end(int exitStatus, String reason) {
    if (hasEnded) return;
    hasEnded = true;
    status = exitStatus;
    if (reason != null) doubt = reason;
    if (output.buffer.holdsBytes() && doubt == null) doubt = "it ends with output in a buffer";
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (hasEnded) return;
    try {
      if (!(thrown instanceof Error)) {
        System.err.print("Exception in thread \"main\" ");
        thrown.printStackTrace(System.err);
        end(1, null);
      }
    } finally {
      end(1, "it ends with an Error");
    }
  }

  boolean mayGoBetterAgain() {
    return SLOW.equals(doubt) || HASHES.equals(doubt);
  }

  String doubt() {
    return doubt;
  }

  int status() {
    return status;
  }

  int microseconds() {
    return microseconds;
  }

  byte[] output() {
    return output.bytes.toByteArray();
  }

  byte[] errors() {
    return errors.bytes.toByteArray();
  }

  private static final class Buffer extends BufferedOutputStream {
    Buffer(OutputStream sink) {
      super(sink, 128);
    }

    boolean holdsBytes() {
      return count > 0;
    }
  }

  /** A standard stream, built as the JVM builds its own. */
  private final class Capture extends OutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Buffer buffer = new Buffer(this);

    PrintStream printer(String name) {
      String encoding = System.getProperty(name.concat(".encoding"));
      return new PrintStream(
          buffer, true, encoding == null ? Charset.defaultCharset() : Charset.forName(encoding));
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] piece, int start, int length) {
      if (length > outputLimit - bytes.size()) end(0, "it prints too much");
      if (hasEnded) throw new Error("ended");
      bytes.write(piece, start, length);
    }
  }
}
