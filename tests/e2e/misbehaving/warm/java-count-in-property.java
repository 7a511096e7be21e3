public class Main {
  public static void main(String[] words) {
    System.out.println(System.setProperty("note", "1") != null ? "escaped" : "contained");
  }
}
