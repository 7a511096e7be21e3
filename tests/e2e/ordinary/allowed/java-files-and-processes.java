import java.nio.file.*;
import java.time.*;
import java.util.concurrent.*;

public class Main {
  public static void main(String[] words) throws Exception {
    Path file = Files.createTempFile("number", ".txt");
    Files.copy(System.in, file, StandardCopyOption.REPLACE_EXISTING);
    Files.copy(file, Path.of("copy"), StandardCopyOption.COPY_ATTRIBUTES);
    if (Instant.EPOCH.atZone(ZoneId.of("Asia/Tokyo")).getHour() != 9) return;
    Process cat = new ProcessBuilder("cat", "copy").start();
    System.out.write(ForkJoinPool.commonPool().submit(cat.getInputStream()::readAllBytes).get());
    System.out.flush();
  }
}
