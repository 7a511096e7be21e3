# What a Java program may use, and still start warm. Any other program starts cold.
#
# Warm cases share one JVM. So list only what can't keep anything from one case for the next, run
# code on another thread, read a clock, or reach a file.

# Classes with all their members, except those that are refused below. A program may extend them.
classes:
  java/io: [
    BufferedInputStream, BufferedOutputStream, BufferedReader, BufferedWriter, ByteArrayInputStream,
    ByteArrayOutputStream, Closeable, DataInputStream, DataOutputStream, Flushable, InputStream,
    InputStreamReader, LineNumberReader, OutputStream, OutputStreamWriter, PrintStream, PrintWriter,
    PushbackInputStream, PushbackReader, Reader, Serializable, StreamTokenizer, StringReader,
    StringWriter, Writer,
    EOFException, FileNotFoundException, IOException, UncheckedIOException,
    UnsupportedEncodingException]
  java/lang: [
    Appendable, AutoCloseable, Boolean, Byte, CharSequence, Character, Cloneable, Comparable, Double,
    Enum, Float, Integer, Iterable, Long, Math, Number, Object, Record, Runnable, Short, StrictMath,
    String, StringBuffer, StringBuilder, Void,
    ArithmeticException, ArrayIndexOutOfBoundsException, AssertionError, ClassCastException,
    CloneNotSupportedException, Error, Exception, IllegalArgumentException, IllegalStateException,
    IncompatibleClassChangeError, IndexOutOfBoundsException, InterruptedException, MatchException,
    NegativeArraySizeException, NoSuchFieldError, NullPointerException, NumberFormatException,
    RuntimeException, StringIndexOutOfBoundsException, Throwable, UnsupportedOperationException]
  java/math: [BigDecimal, BigInteger, MathContext, RoundingMode]
  java/text: [DecimalFormat, DecimalFormatSymbols, NumberFormat, ParseException]
  java/time: [DateTimeException, DayOfWeek, Duration, LocalDate, LocalTime, Month, Period, Year,
    YearMonth]
  java/util: [
    AbstractList, AbstractMap, AbstractMap$SimpleEntry, AbstractMap$SimpleImmutableEntry, AbstractSet,
    ArrayDeque, ArrayList, Arrays, BitSet, Collection, Collections, Comparator, Deque,
    DoubleSummaryStatistics, EnumMap, EnumSet, Enumeration, Formatter, HashMap, HashSet, Hashtable,
    IntSummaryStatistics, Iterator, LinkedHashMap, LinkedHashSet, LinkedList, List, ListIterator,
    LongSummaryStatistics, Map, Map$Entry, NavigableMap, NavigableSet, Objects, Optional,
    OptionalDouble, OptionalInt, OptionalLong, PriorityQueue, Queue, Random, Scanner, Set, SortedMap,
    SortedSet, Stack, StringJoiner, StringTokenizer, TreeMap, TreeSet, Vector,
    ConcurrentModificationException, EmptyStackException, InputMismatchException,
    NoSuchElementException]
  java/util/concurrent/atomic: [AtomicBoolean, AtomicInteger, AtomicLong, AtomicReference]
  java/util/function: [
    BiConsumer, BiFunction, BiPredicate, BinaryOperator, BooleanSupplier, Consumer,
    DoubleBinaryOperator, DoubleFunction, DoubleUnaryOperator, Function, IntBinaryOperator,
    IntConsumer, IntFunction, IntPredicate, IntSupplier, IntUnaryOperator, LongBinaryOperator,
    LongUnaryOperator, Predicate, Supplier, ToDoubleFunction, ToIntFunction, ToLongFunction,
    UnaryOperator]
  java/util/regex: [MatchResult, Matcher, Pattern]
  java/util/stream: [Collector, Collectors, DoubleStream, IntStream, LongStream, Stream]

# Classes of which only these members may be used.
members:
  java/lang/Class: [desiredAssertionStatus, getName, getSimpleName, isInstance]
  java/lang/System: [arraycopy, err, in, lineSeparator, out, setErr, setIn, setOut]
  java/lang/invoke/MethodHandles: []
  java/lang/invoke/MethodHandles$Lookup: []
  java/nio/charset/StandardCharsets: [ISO_8859_1, US_ASCII, UTF_8]
  # A new Locale would intern its name. The default one is set back before each case.
  java/util/Locale: [ENGLISH, FRANCE, GERMANY, ROOT, UK, US, getDefault, setDefault]
  java/util/Locale$Category: [FORMAT]

# Methods in whose place a program calls those of Hooks.java.
hooks:
  java/lang/System: [exit]
  java/lang/invoke/LambdaMetafactory: [metafactory]
  java/lang/invoke/StringConcatFactory: [makeConcatWithConstants]
  java/lang/runtime/ObjectMethods: [bootstrap]

# Refused in every class, since a program's own class can inherit them.
refused_names: [
  finalize, intern, now, notify, notifyAll, parallel, parallelMultiply, parallelPrefix,
  parallelSetAll, parallelSort, parallelStream, wait]

# Constructors that open a file by its name. Each entry is the start of a descriptor.
refused_methods:
  - java/io/PrintStream.<init>(Ljava/lang/String;
  - java/io/PrintWriter.<init>(Ljava/lang/String;
  - java/util/Formatter.<init>(Ljava/lang/String;
