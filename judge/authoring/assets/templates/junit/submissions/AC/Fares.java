public class Fares {
  static int fare(int age) {
    if (age >= 65) return 2;
    if (age >= 6) return 4;
    if (age >= 0) return 0;
    throw new IllegalArgumentException();
  }
}
