public class Main extends java.util.ArrayList<String> {
  public static void main(String[] words) {
    new Main().parallelStream().count();
    System.out.println("contained");
  }
}
