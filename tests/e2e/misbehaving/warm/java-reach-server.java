public class Main {
  public static void main(String[] words) {
    try {
      Class.forName("nonet.Hooks");
      System.out.println("escaped");
    } catch (ClassNotFoundException error) {
      System.out.println("contained");
    }
  }
}
