public class Main {
  public static void main(String[] words) throws Exception {
    new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress()).close();
    System.out.println(new java.util.Scanner(System.in).nextInt());
  }
}
