public class Main {
  public static void main(String[] words) {
    try {
      System.out.println((String) (Object) new Main());
    } catch (ClassCastException error) {
      System.out.println(error.getMessage().contains("@") ? "escaped" : "contained");
    }
  }
}
