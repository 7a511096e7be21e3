import java.io.*;
import java.util.*;

public class Main {
  enum Note {
    ONLY;
    int count;
  }

  static int count;

  public static void main(String[] words) throws IOException {
    boolean found = count++ > 0 | Note.ONLY.count++ > 0 | Locale.getDefault() == Locale.GERMANY
        | Locale.getDefault(Locale.Category.FORMAT) == Locale.FRANCE | System.in.read() < 0;
    Locale.setDefault(Locale.GERMANY);
    Locale.setDefault(Locale.Category.FORMAT, Locale.FRANCE);
    System.out.println(found ? "escaped" : "contained");
    System.in.close();
    System.out.close();
    System.setOut(null);
    System.setErr(null);
  }
}
