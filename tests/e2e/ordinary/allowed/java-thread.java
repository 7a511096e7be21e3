public class Main { public static void main(String[] words) {
    new Thread(() -> System.out.println(new java.util.Scanner(System.in).nextInt())).start(); } }
