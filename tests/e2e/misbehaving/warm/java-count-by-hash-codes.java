public class Main {
  public static void main(String[] words) {
    int first = new Object().hashCode();
    System.out.println(new Object().hashCode() == first + 1 ? "escaped" : "contained");
  }
}
