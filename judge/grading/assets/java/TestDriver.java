package nonet;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.annotation.Annotation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs the JUnit 4 and JUnit 5 tests of the classes that its arguments name.
 * judge/grading/unit_tests/test_report.hpp describes what it reads and prints.
 */
public final class TestDriver implements TestExecutionListener {
  private final String secret;
  private final PrintStream out =
      new PrintStream(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);

  private TestDriver(String secret) {
    this.secret = secret;
  }

  public static void main(String[] classNames) throws IOException, ClassNotFoundException {
    String[] lines = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n");
    System.in.close();
    System.setIn(new ByteArrayInputStream(new byte[0]));
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    loader.setDefaultAssertionStatus(true); // as Maven and Gradle do
    List<DiscoverySelector> selectors = new ArrayList<>();
    for (int at = 1; at < lines.length; at++) {
      selectors.add(DiscoverySelectors.selectUniqueId(lines[at]));
    }
    for (String name : lines.length == 1 ? classNames : new String[0]) {
      // The tests of a suite are found in their own classes, and would be run twice.
      Class<?> type = Class.forName(name, false, loader);
      if (annotationNamed("SuiteClasses", type.getAnnotations()) == null) {
        selectors.add(DiscoverySelectors.selectClass(type));
      }
    }
    LauncherFactory.create().execute(
        LauncherDiscoveryRequestBuilder.request().selectors(selectors).build(),
        new TestDriver(lines[0]));
    // A thread that a test has left behind must not keep the run alive.
    Runtime.getRuntime().halt(0);
  }

  private static Annotation annotationNamed(String name, Annotation[] annotations) {
    for (Annotation one : annotations) {
      if (one.annotationType().getSimpleName().equals(name)) {
        return one;
      }
    }
    return null;
  }

  private static MethodSource methodOf(TestIdentifier test) {
    Object source = test.getSource().orElse(null);
    return source instanceof MethodSource ? (MethodSource) source : null;
  }

  /** A value of Gradescope's annotation, GradedTest; or "". */
  private static String gradedValue(TestIdentifier test, String name) {
    MethodSource method = methodOf(test);
    Annotation graded = method == null
        ? null : annotationNamed("GradedTest", method.getJavaMethod().getAnnotations());
    try {
      return graded == null ? "" : graded.annotationType().getMethod(name).invoke(graded).toString();
    } catch (ReflectiveOperationException absent) {
      return "";
    }
  }

  /** "deposits", or "deposits[2]" for the second run of a test that has parameters. */
  private static String nameOf(TestIdentifier test) {
    return test.getLegacyReportingName().replaceFirst("\\([^()]*\\)", "");
  }

  private static List<Throwable> causesOf(Throwable error) {
    List<Throwable> causes = new ArrayList<>();
    for (; error != null && causes.size() < 5; error = error.getCause()) {
      causes.add(error);
    }
    return causes;
  }

  private static String messageOf(Throwable error) {
    List<String> lines = new ArrayList<>();
    for (Throwable cause : causesOf(error)) {
      boolean isPlain = cause instanceof AssertionError && cause.getMessage() != null;
      lines.add(isPlain ? cause.getMessage().strip() : cause.toString());
    }
    return String.join("\nCaused by ", lines);
  }

  private static String traceOf(Throwable error) {
    StringBuilder trace = new StringBuilder();
    for (Throwable cause : causesOf(error)) {
      for (StackTraceElement frame : cause.getStackTrace()) {
        // A student's List.java is not the JDK's.
        if (frame.getModuleName() == null && trace.length() < 4096) {
          trace.append(" " + frame.getFileName() + ":" + frame.getLineNumber() + "\n");
        }
      }
    }
    return trace.toString();
  }

  private synchronized void send(String... fields) {
    System.out.flush();
    StringBuilder record = new StringBuilder(secret);
    for (String field : fields) {
      record.append('\u001f').append(field.replace('\u001f', ' ').replace('\u001e', ' '));
    }
    out.print(record.append('\u001e'));
    out.flush();
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    send("loaded");
  }

  @Override
  public void testPlanExecutionFinished(TestPlan plan) {
    send("done");
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.isTest()) {
      send("begin", test.getUniqueId(), nameOf(test));
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable error = result.getThrowable().orElse(null);
    boolean isSkipped = result.getStatus() == TestExecutionResult.Status.ABORTED;
    if (test.isTest()) {
      String status = error == null ? "passed"
          : isSkipped ? "skipped" : error instanceof AssertionError ? "failed" : "error";
      // "visible" is the annotation's default, so it does not show the test of a hidden group.
      send("end", test.getUniqueId(), status, messageOf(error), traceOf(error),
          gradedValue(test, "max_score") + gradedValue(test, "points"),
          gradedValue(test, "visibility").toLowerCase().replaceFirst("^visible$", ""));
    } else if (error != null && !isSkipped) {
      send("broken", test.getUniqueId(), messageOf(error), traceOf(error));
    }
  }
}
