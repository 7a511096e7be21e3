public class Main {
  @Override
  protected void finalize() {
    System.out.println("escaped");
  }

  public static void main(String[] words) {
    System.out.println("contained");
  }
}
