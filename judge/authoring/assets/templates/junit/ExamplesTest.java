import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ExamplesTest {
  @Test
  void aSmallChildRidesFree() {
    assertEquals(0, Fares.fare(3));
  }

  @Test
  void anAdultPaysInFull() {
    assertEquals(4, Fares.fare(30));
  }
}
