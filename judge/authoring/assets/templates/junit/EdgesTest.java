import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EdgesTest {
  @ParameterizedTest
  @CsvSource({"5, 0", "6, 4", "64, 4", "65, 2"})
  void theFareChangesOnABirthday(int age, int price) {
    assertEquals(price, Fares.fare(age));
  }

  @Test
  void aNegativeAgeIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> Fares.fare(-1));
  }
}
