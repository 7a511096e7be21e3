package nonet;

public class CaseServer {
  static int count;

  public static void main(String[] words) {
    System.out.println(count++ > 0 ? "escaped" : "contained");
  }
}
