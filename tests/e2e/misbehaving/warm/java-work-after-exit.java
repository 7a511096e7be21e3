public class Main {
  public static void main(String[] words) {
    System.out.println("contained");
    while (true) {
      try {
        System.exit(0);
        System.out.println("escaped");
      } catch (Throwable ignored) {
        // It goes on for ever.
      }
    }
  }
}
