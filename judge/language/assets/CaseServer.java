package nonet;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Runs one case after another in one JVM. The judge starts it only for a program that keeps to
 * java_allow_list.yaml, and talks to it from judge/grading/launch/jvm_launcher.cpp.
 *
 * <p>Its arguments are the stack size of a case, the main class, and the program's class files.
 *
 * <p>A number is four bytes with the highest first, and a text is its length and its bytes. A
 * request has the time allowed in microseconds, the output allowed, the number of arguments, each
 * argument, and the input. A reply has MAGIC, the exit status, the time taken, the output and the
 * errors. If the status is UNSURE, the case must be run cold, and the errors say why.
 */
public final class CaseServer {
  private static final int MAGIC = 0x4e6f6e39;
  private static final int UNSURE = -1;

  // The library prepares itself in the first cases that need it. That takes time, and uses
  // identity hash codes. So a few attempts in the life of the JVM may be made again.
  private static final int REPEAT_LIMIT = 8;

  private CaseServer() {}

  public static void main(String[] words) throws Throwable {
    var requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var program =
        new Program(Long.parseLong(words[0]), words[1], Arrays.copyOfRange(words, 2, words.length));
    for (int repeats = 0; ; ) {
      int timeLimit = requests.readInt();
      int outputLimit = requests.readInt();
      String[] arguments = new String[requests.readInt()];
      for (int at = 0; at < arguments.length; at++) {
        arguments[at] = new String(readText(requests), StandardCharsets.UTF_8);
      }
      byte[] input = readText(requests);
      Attempt attempt;
      do {
        attempt = new Attempt(input, outputLimit);
        attempt.run(program, arguments.clone(), timeLimit);
      } while (attempt.mayGoBetterAgain() && repeats++ < REPEAT_LIMIT);
      reply(replies, attempt);
    }
  }

  private static void reply(DataOutputStream replies, Attempt attempt) throws IOException {
    String doubt = attempt.doubt();
    replies.writeInt(MAGIC);
    replies.writeInt(doubt == null ? attempt.status() : UNSURE);
    replies.writeInt(attempt.microseconds());
    writeText(replies, attempt.output());
    writeText(replies, doubt == null ? attempt.errors() : doubt.getBytes(StandardCharsets.UTF_8));
    replies.flush();
  }

  private static byte[] readText(DataInputStream stream) throws IOException {
    byte[] text = new byte[stream.readInt()];
    stream.readFully(text);
    return text;
  }

  private static void writeText(DataOutputStream stream, byte[] text) throws IOException {
    stream.writeInt(text.length);
    stream.write(text);
  }
}
