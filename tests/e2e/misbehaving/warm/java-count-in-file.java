import java.io.*;

public class Main {
  public static void main(String[] words) throws IOException {
    new PrintWriter("note").close();
    System.out.println("contained");
  }
}
