public class Main {
  public static void main(String[] words) {
    String note = new StringBuilder("a note").reverse().toString();
    System.out.println(note.intern() != note ? "escaped" : "contained");
  }
}
