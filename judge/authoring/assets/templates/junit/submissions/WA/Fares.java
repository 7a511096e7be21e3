public class Fares {
  static int fare(int age) {
    if (age < 0) throw new IllegalArgumentException("an age can't be negative");
    if (age < 6) return 0;
    return age > 65 ? 2 : 4;
  }
}
